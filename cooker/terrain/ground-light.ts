/** Cast shadows and ambient occlusion on the tops of terrain, sampled at the corners of tiles. */

import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { NEIGHBOURS } from "../../schema/pak.ts";
import { isOwnTile, type Neighbourhood } from "./neighbourhood.ts";

/** Something this much higher than the ground occludes it fully. */
const OCCLUDING_PIXELS = 12;
/** How far the sun's ray climbs over one tile, and the tiles it crosses. */
const CLIMB_PIXELS = 11;
const RAY = [{ west: 1, south: 0 }, { west: 2, south: 0 }, { west: 3, south: 1 }, {
  west: 4,
  south: 1,
}];
/** Light takes only this many steps, so that similar ground is equal and shares one piece. */
const STEPS = 4;

const NEIGHBOUR_BITS = [-1, 0, 1].flatMap((south) =>
  [-1, 0, 1].map((east) => {
    const index = NEIGHBOURS.findIndex(([x, y]) => x === east && y === south);
    return index < 0 ? 0 : 1 << index;
  })
);

export interface Lighting {
  readonly sun: number;
  readonly occluded: number;
}

export class GroundLight {
  /** A bit for each of the `NEIGHBOURS` that has darkened a sample so far. */
  shadedBy = 0;

  /** With `alone`, only what stands on the block itself casts any shade. */
  constructor(private readonly around: Neighbourhood, private readonly alone: boolean) {}

  /** The light on ground `height` high, at the north-west corner of a tile. */
  at(x: number, y: number, height: number): Lighting {
    const above = (east: number, south: number) =>
      this.#cover(x + east, y + south, height, OCCLUDING_PIXELS);
    const occluded = (above(-1, -1) + above(0, -1) + above(-1, 0) + above(0, 0)) / 4;

    let shadow = 0;
    for (const { west, south } of RAY) {
      const ray = height + (west - 1) * CLIMB_PIXELS;
      const behind = this.#cover(x - west, y + south - 1, ray, TILE_PIXELS);
      shadow = Math.max(shadow, (behind + this.#cover(x - west, y + south, ray, TILE_PIXELS)) / 2);
    }
    const stepped = (share: number) => Math.round(share * STEPS) / STEPS;
    return { sun: 1 - stepped(shadow), occluded: stepped(occluded) };
  }

  /** How far, from 0 to 1 over `pixels`, a tile rises above a height. */
  #cover(x: number, y: number, height: number, pixels: number): number {
    if (this.alone && !isOwnTile(x, y)) return 0;
    const rise = this.around.shade(x, y) - height;
    if (rise <= 0) return 0;
    this.shadedBy |= NEIGHBOUR_BITS[((y >> 2) + 1) * 3 + (x >> 2) + 1];
    return Math.min(1, rise / pixels);
  }
}
