import type { ThingMatch } from "./find-things.ts";
import { SIDE_STEPS, type TileGrid } from "./tile-grid.ts";

/** For each of `SIDE_STEPS`, whether another of the same thing starts right beside it. */
export function joinsOf(grid: TileGrid, { corner, tiles }: ThingMatch): boolean[] {
  return SIDE_STEPS.map(([east, south]) => {
    const next = grid.step(corner, east * tiles[0].length, south * tiles.length);
    return next >= 0 && grid.tiles[next] === grid.tiles[corner];
  });
}
