/** Which of a thing's builds stands where. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Thing } from "../../schema/look/thing.ts";
import type { ThingMatch } from "./find-things.ts";
import type { TileGrid } from "./tile-grid.ts";

/**
 * Builds take turns in this pattern, which has few distinct blocks, since each is stored. With up to
 * four builds of a thing a cell wide it has one, so none changes when a script swaps its block.
 */
const TURNS = [[0, 1, 4, 5], [2, 3, 6, 7], [4, 5, 0, 1], [6, 7, 2, 3]];

/** 0 for a thing's `parts`, and from 1 for its `variants`. One that is out of step has the first. */
export function buildAt(grid: TileGrid, { thing, corner, tiles }: ThingMatch): number {
  if (!thing.variants) return 0;
  const row = turnAt(grid.y(corner), tiles.length, thing),
    column = turnAt(grid.x(corner), tiles[0].length, thing);
  return row < 0 || column < 0 ? 0 : TURNS[row][column] % (thing.variants.length + 1);
}

/** Along one axis, or -1 when it is out of step. */
function turnAt(tile: number, size: number, { strewn }: Thing): number {
  if (!strewn && tile % size !== 0) return -1;
  return (tile / (strewn ? BLOCK_TILES : size) | 0) % TURNS.length;
}
