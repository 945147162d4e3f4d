/** Which of a thing's builds stands where. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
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
  const turn = (tile: number, size: number) =>
    (thing.strewn ? Math.floor(tile / BLOCK_TILES) : tile / size) % TURNS.length;
  const row = turn(grid.y(corner), tiles.length), column = turn(grid.x(corner), tiles[0].length);
  const isInStep = Number.isInteger(row) && Number.isInteger(column);
  return isInStep ? TURNS[row][column] % (thing.variants.length + 1) : 0;
}
