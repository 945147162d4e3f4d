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

/** Those that can darken a block. */
export const SHADING_TILES: Tiles = { left: -4, top: -1, width: 9, height: 7 };

const NEIGHBOUR_BITS = [-1, 0, 1].flatMap((south) =>
  [-1, 0, 1].map((east) => {
    const index = NEIGHBOURS.findIndex(([x, y]) => x === east && y === south);
    return index < 0 ? 0 : 1 << index;
  })
);

/** The steps of shadow, and of occlusion, in one small number. */
export type Sample = number;
export const sunOf = (sample: Sample) => 1 - (sample >> 3) / STEPS;
export const occlusionOf = (sample: Sample) => (sample & 7) / STEPS;

export class GroundLight {
  /** A bit for each of the `NEIGHBOURS` that has darkened a sample so far. */
  shadedBy = 0;

  /** With `alone`, only what stands on the block itself casts any shade. */
  constructor(private readonly around: Neighbourhood, private readonly alone: boolean) {}

  /** The light on ground `height` high, at the north-west corner of a tile. */
  at(x: number, y: number, height: number): Sample {
    let occluded = 0;
    for (let tile = 0; tile < 4; tile++) {
      occluded += this.#cover(x - 1 + (tile & 1), y - 1 + (tile >> 1), height, OCCLUDING_PIXELS);
    }
    let shadow = 0;
    for (let tile = 0; tile < RAY_SOUTH.length; tile++) {
      const ray = height + tile * CLIMB_PIXELS;
      const column = x - 1 - tile, row = y + RAY_SOUTH[tile];
      const behind = this.#cover(column, row - 1, ray, TILE_PIXELS);
      shadow = Math.max(shadow, (behind + this.#cover(column, row, ray, TILE_PIXELS)) / 2);
    }
    return Math.round(shadow * STEPS) << 3 | Math.round(occluded / 4 * STEPS);
  }

  /** How far, from 0 to 1 over `pixels`, a tile rises above a height. */
  #cover(x: number, y: number, height: number, pixels: number): number {
    const rise = this.around.terrainMap.shade[this.around.index(x, y)] - height;
    if (rise <= 0 || this.alone && !isOwnTile(x, y)) return 0;
    this.shadedBy |= NEIGHBOUR_BITS[((y >> 2) + 1) * 3 + (x >> 2) + 1];
    return Math.min(1, rise / pixels);
  }
}
