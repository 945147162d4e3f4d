/** Turns each tile of a grid into a column of terrain. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Terrain } from "../../schema/look/terrain.ts";
import { type StyledTileset, withEveryField } from "../styled-tileset.ts";
import { BEDROCK, type Column, type Columns } from "./column.ts";
import { finishTops } from "./finish-tops.ts";
import { VOID } from "./region.ts";
import { type Rules, terrainHeights } from "./terraces.ts";
import type { TileGrid } from "./tile-grid.ts";

/** A tile that the look has no rule for. */
export interface UnclassifiedTile {
  readonly index: number;
  readonly tile: number;
}

const STUMP = withEveryField({
  kind: "wall",
  tiles: [],
  height: 10,
  top: "plain",
  side: [0],
  upright: false,
  sill: 0,
});

/** `tiles` are the grid's with its things lifted off, and `pits` how far each is sunk. */
export function layTerrain(
  grid: TileGrid,
  tiles: Int16Array,
  pits: Uint8Array,
  columnsOf: (styled: StyledTileset) => Columns,
) {
  const { rules, unclassified } = classify(grid, tiles);
  const heights = terrainHeights(grid, rules);
  const makerAt = (index: number) => columnsOf(grid.owner(index).styled);
  const plain = new Array<Column>(tiles.length);
  tiles.forEach((tile, index) => {
    const rule = rules[index];
    heights[index] = Math.max(BEDROCK + 1, heights[index] - pits[index]);
    // Most land is the same as the block to the west, which saves looking its column up.
    const west = index - BLOCK_TILES;
    const alike = west >= 0 && rule === rules[west] && tile === tiles[west] &&
      heights[index] === heights[west];
    const repeats = alike &&
      (rule ? rule.top !== "north" : tile === VOID || grid.owner(index) === grid.owner(west));
    if (repeats) plain[index] = plain[west];
    else if (rule) {
      const north = index < grid.width ? undefined : plain[index - grid.width];
      const place = grid.y(index) % BLOCK_TILES * BLOCK_TILES + index % BLOCK_TILES;
      plain[index] = makerAt(index).of(rule, tile, heights[index], north, place);
    } else plain[index] = makerAt(index).surround(tile);
  });

  return { columns: finishTops(grid, rules, plain, makerAt), unclassified };
}

function classify(
  grid: TileGrid,
  tiles: Int16Array,
): { rules: Rules; unclassified: UnclassifiedTile[] } {
  const unclassified: UnclassifiedTile[] = [];
  const rules = new Array<Terrain | undefined>(tiles.length).fill(undefined);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] < 0) continue;
    const rule = grid.rule(index, tiles[index]);
    if (!rule) unclassified.push({ index, tile: tiles[index] });
    rules[index] = rule ?? STUMP;
  }
  return { rules, unclassified };
}
