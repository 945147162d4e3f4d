import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Entrance } from "../shapes/source.ts";
import type { ThingMatch } from "./find-things.ts";
import type { TileGrid } from "./tile-grid.ts";

/** The warps beside or behind a thing. The cartridge draws no door for them. */
export function entrancesOf(grid: TileGrid, { corner, tiles }: ThingMatch): Entrance[] {
  const { map, blockX, blockY } = grid.owner(corner);
  const origin = grid.cornerOf(blockX, blockY);
  const [columns, rows] = [tiles[0].length, tiles.length];

  return map.warps.flatMap(({ cellX, cellY }): Entrance[] => {
    const x = grid.x(origin) + 2 * cellX - grid.x(corner);
    const y = grid.y(origin) + 2 * cellY - grid.y(corner);
    if (y === -2 && x >= 0 && x < columns) return [{ side: "north", offset: x * TILE_PIXELS }];
    if (y < 0 || y >= rows || (x !== -2 && x !== columns)) return [];
    return [{ side: x < 0 ? "west" : "east", offset: y * TILE_PIXELS }];
  });
}
