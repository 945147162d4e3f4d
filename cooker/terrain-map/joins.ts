import { NEIGHBOURS } from "../../schema/pak.ts";
import type { ThingMatch } from "./find-things.ts";
import type { TileGrid } from "./tile-grid.ts";

/** The `NEIGHBOURS` that each shape runs on into. */
const WAYS = new Map([["fence", NEIGHBOURS.slice(0, 4)], ["heap", NEIGHBOURS.slice()]]);

/** For each way that a thing can run on, whether another of the same starts right beside it. */
export function joinsOf(grid: TileGrid, { thing, corner, tiles }: ThingMatch): boolean[] {
  const ways = WAYS.get(thing.parts[0].shape);
  if (!ways) return [];
  return ways.map(({ 0: east, 1: south }) => {
    const next = grid.step(corner, east * tiles[0].length, south * tiles.length);
    return next >= 0 && grid.tiles[next] === grid.tiles[corner];
  });
}
