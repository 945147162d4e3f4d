import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { type Cell, tileAt, tilesetOf, walkableCells } from "../tour/cells.ts";

/** About how many cells one view takes in. */
const VIEW_CELLS = { across: 14, down: 10 };

/** One cell to see a map from or, with `cover`, enough to see all of it. */
export function viewpoints(gen: Gen, map: GameMap, cover: boolean): Cell[] {
  const taken = [...map.warps, ...map.people];
  const tileset = tilesetOf(gen, map);
  const cells = walkableCells(gen, map)
    .filter(({ x, y }) => tileset.walkable.includes(tileAt(map, tileset, 2 * x, 2 * y + 1)))
    .filter(({ x, y }) => !taken.some(({ cellX, cellY }) => cellX === x && cellY === y));
  const nearest = (x: number, y: number) => {
    const distance = (cell: Cell) => (cell.x - x) ** 2 + (cell.y - y) ** 2;
    return cells.reduce((best, cell) => distance(cell) < distance(best) ? cell : best);
  };
  if (cells.length === 0) return [];

  const [width, height] = [map.widthBlocks * 2, map.heightBlocks * 2];
  const middles = (cells: number, view: number) => {
    const count = cover ? Math.ceil(cells / view) : 1;
    return Array.from({ length: count }, (_, index) => (index + 0.5) * cells / count);
  };
  const found = middles(height, VIEW_CELLS.down).flatMap((y) =>
    middles(width, VIEW_CELLS.across).map((x) => nearest(x - 0.5, y + 1))
  );
  return [...new Set(found)];
}
