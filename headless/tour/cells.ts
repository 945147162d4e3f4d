import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const tilesetOf = (gen: Gen, map: GameMap) =>
  gen.tilesets.find(({ name }) => name === map.tileset)!;

/** The tile at any position, with the border block outside the map. */
export function tileAt(map: GameMap, tileset: Tileset, tileX: number, tileY: number): number {
  const [x, y] = [tileX >> 2, tileY >> 2];
  const inside = x >= 0 && y >= 0 && x < map.widthBlocks && y < map.heightBlocks;
  const block = inside ? map.blocks[y * map.widthBlocks + x] : map.borderBlock;
  return tileset.blocks[block][(tileY & 3) * BLOCK_TILES + (tileX & 3)];
}

/** Every cell whose tile can be walked or surfed on, whether or not a path leads to it. */
export function walkableCells(gen: Gen, map: GameMap): Cell[] {
  const tileset = tilesetOf(gen, map);
  const open = new Set([...tileset.walkable, ...tileset.water]);
  const columns = map.widthBlocks * 2;
  return Array.from({ length: columns * map.heightBlocks * 2 }, (_, index) => (
    { x: index % columns, y: Math.floor(index / columns) }
  )).filter(({ x, y }) => open.has(tileAt(map, tileset, 2 * x, 2 * y + 1)));
}
