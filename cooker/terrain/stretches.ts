/** Straight stretches of the sides of a block's tiles, each of which can be one face. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import { blank, type Picture } from "../art/picture.ts";
import type { Cuboid } from "../mesh/cuboid.ts";

const FACINGS = [
  { side: "south", east: 0, south: 1 },
  { side: "west", east: -1, south: 0 },
  { side: "east", east: 1, south: 0 },
  { side: "north", east: 0, south: -1 },
] as const;
export type Facing = typeof FACINGS[number];

/** One side of `length` tiles, from the one at `x` and `y` to the east or the south. */
export interface Stretch {
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** The longest stretches whose sides are all of one kind. Those of kind 0 are left out. */
export function stretchesOf(kindAt: (x: number, y: number, facing: Facing) => number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let line = 0; line < FACINGS.length * BLOCK_TILES; line++) {
    const facing = FACINGS[line / BLOCK_TILES | 0];
    const runsEast = facing.east === 0, across = line % BLOCK_TILES;
    for (let along = 0, start = 0, kind = 0; along <= BLOCK_TILES; along++) {
      const next = along === BLOCK_TILES
        ? 0
        : kindAt(runsEast ? along : across, runsEast ? across : along, facing);
      if (next === kind) continue;
      const x = runsEast ? start : across, y = runsEast ? across : start;
      if (kind !== 0) stretches.push({ facing, x, y, length: along - start });
      start = along;
      kind = next;
    }
  }
  return stretches;
}

/** Visits a stretch's tiles. Each is told how many are to its left, as they are seen from outside. */
export function eachTile(
  { facing, x, y, length }: Stretch,
  visit: (x: number, y: number, fromLeft: number) => void,
): void {
  for (let n = 0; n < length; n++) {
    if (facing.east === 0) visit(x + n, y, facing.south > 0 ? n : length - 1 - n);
    else visit(x, y + n, facing.east < 0 ? n : length - 1 - n);
  }
}

/** A stretch's tiles between two heights, in pixels. */
export function cuboidOf({ facing, x, y, length }: Stretch, bottom: number, top: number): Cuboid {
  const west = x * TILE_PIXELS, north = y * TILE_PIXELS;
  const east = west + (facing.east === 0 ? length : 1) * TILE_PIXELS;
  const south = north + (facing.east === 0 ? 1 : length) * TILE_PIXELS;
  return { west, east, north, south, bottom, top };
}

/** The picture of a stretch. `fill` draws a tile's part of it, from a column of pixels. */
export function artOf(
  stretch: Stretch,
  height: number,
  fill: (art: Picture, left: number, x: number, y: number) => void,
): Picture {
  const art = blank(stretch.length * TILE_PIXELS, height);
  eachTile(stretch, (x, y, fromLeft) => fill(art, fromLeft * TILE_PIXELS, x, y));
  return art;
}
