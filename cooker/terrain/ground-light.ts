/** Cast shadows and ambient occlusion on the tops of terrain, sampled at the corners of tiles. */

import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { NEIGHBOURS } from "../../schema/pak.ts";
import { isOwnTile, type Neighbourhood, type Tiles } from "./neighbourhood.ts";

/** Something this much higher than the ground occludes it fully. */
const OCCLUDING_PIXELS = 12;
/** How far the sun's ray climbs over one tile, and how far south it is at each tile to the west. */
const CLIMB_PIXELS = 11;
const RAY_SOUTH = [0, 0, 1, 1];
/** Light takes only this many steps, so that similar ground is equal and shares one piece. */
const STEPS = 4;

/** Those that can darken a block, and a column more to make their width even. */
export const SHADING_TILES: Tiles = { left: -4, top: -1, width: 10, height: 7 };

const NEIGHBOUR_BITS = [-1, 0, 1].flatMap((south) =>
  [-1, 0, 1].map((east) => {
    const index = NEIGHBOURS.findIndex(([x, y]) => x === east && y === south);
    return index < 0 ? 0 : 1 << index;
  })
);

/** The steps of shadow, and of occlusion, in one small number. */
export type Sample = number;
export const SAMPLES = 64;
export const sunOf = (sample: Sample) => 1 - (sample >> 3) / STEPS;
export const occlusionOf = (sample: Sample) => (sample & 7) / STEPS;

export class GroundLight {
  /** A bit for each of the `NEIGHBOURS` that has darkened a sample so far. */
  shadedBy = 0;

  readonly #shade: Int16Array;
  readonly #corner: number;
  readonly #stride: number;

  /** With `alone`, only what stands on the block itself casts any shade. */
  constructor(around: Neighbourhood, private readonly alone: boolean) {
    this.#shade = around.terrainMap.shade;
    this.#corner = around.index(0, 0);
    this.#stride = around.terrainMap.grid.width;
  }

  /** The light on ground `height` high, at the north-west corner of a tile. */
  at(x: number, y: number, height: number): Sample {
    const shade = this.#shade, stride = this.#stride, here = this.#corner + y * stride + x;
    let occluded = 0;
    for (let tile = 0; tile < 4; tile++) {
      const east = (tile & 1) - 1, south = (tile >> 1) - 1;
      const rise = shade[here + south * stride + east] - height;
      if (rise > 0) occluded += this.#cover(x + east, y + south, rise, OCCLUDING_PIXELS);
    }
    let shadow = 0;
    for (let tile = 0; tile < RAY_SOUTH.length; tile++) {
      let covered = 0;
      for (let south = RAY_SOUTH[tile] - 1; south <= RAY_SOUTH[tile]; south++) {
        const rise = shade[here + south * stride - 1 - tile] - height - tile * CLIMB_PIXELS;
        if (rise > 0) covered += this.#cover(x - 1 - tile, y + south, rise, TILE_PIXELS);
      }
      if (covered > shadow) shadow = covered;
    }
    return Math.round(shadow * STEPS / (2 * TILE_PIXELS)) << 3 |
      Math.round(occluded * STEPS / (4 * OCCLUDING_PIXELS));
  }

  /**
   * How many pixels of a tile's `rise` cover a sample, up to `full`. They stay whole, since twelfths
   * can add up to just under a half, which Safari's optimiser rounds up and other engines down.
   */
  #cover(x: number, y: number, rise: number, full: number): number {
    if (this.alone && !isOwnTile(x, y)) return 0;
    this.shadedBy |= NEIGHBOUR_BITS[((y >> 2) + 1) * 3 + (x >> 2) + 1];
    return Math.min(full, rise);
  }
}
