import { NEIGHBOURS } from "../../schema/pak.ts";
import type { ThingMatch } from "./find-things.ts";
import type { TileGrid } from "./tile-grid.ts";

/** How many of the `NEIGHBOURS` each shape runs on into. */
const WAYS: Readonly<Record<string, number>> = { fence: 4, heap: NEIGHBOURS.length };

/** For each way that a thing can run on, whether another of the same starts right beside it. */
export function joinsOf(grid: TileGrid, { thing, corner, tiles }: ThingMatch): boolean[] {
  return NEIGHBOURS.slice(0, WAYS[thing.parts[0].shape] ?? 0).map(({ 0: east, 1: south }) => {
    const next = grid.step(corner, east * tiles[0].length, south * tiles.length);
    return next >= 0 && grid.tiles[next] === grid.tiles[corner];
  });
}
