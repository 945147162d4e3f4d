/** Turns each tile of a grid into a column of terrain. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Terrain } from "../../schema/look/terrain.ts";
import { type StyledTileset, withTerrainFields } from "../styled-tileset.ts";
import { BEDROCK, type Column, type Columns } from "./column.ts";
import { finishTops, type Laid } from "./finish-tops.ts";
import { VOID } from "./region.ts";
import { type Rules, terrainHeights } from "./terraces.ts";
import type { TileGrid } from "./tile-grid.ts";

/** A tile that the look has no rule for. */
export interface UnclassifiedTile {
  readonly index: number;
  readonly tile: number;
}

const STUMP = withTerrainFields({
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
  const unclassified: UnclassifiedTile[] = [];
  const rules = classify(grid, tiles, unclassified);
  const makers = grid.region.owners.map(({ styled }) => columnsOf(styled));
  const laid = { grid, rules, makers, plain: new Array<Column>(tiles.length) };
  const heights = terrainHeights(grid, rules);
  for (let row = 0; row < grid.height; row++) layRow(laid, row, tiles, heights, pits);
  finishTops(laid).forEach((column, index) => laid.plain[index] = column);
  return { columns: laid.plain, unclassified };
}

function classify(grid: TileGrid, tiles: Int16Array, unclassified: UnclassifiedTile[]): Rules {
  const rules = new Array<Terrain | undefined>(tiles.length).fill(undefined);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] < 0) continue;
    const rule = grid.rule(index, tiles[index]);
    if (!rule) unclassified.push({ index, tile: tiles[index] });
    rules[index] = rule ?? STUMP;
  }
  return rules;
}

function layRow(
  { grid, rules, makers, plain }: Omit<Laid, "plain"> & { readonly plain: Column[] },
  row: number,
  tiles: Int16Array,
  heights: Int16Array,
  pits: Uint8Array,
): void {
  for (let index = row * grid.width; index < (row + 1) * grid.width; index++) {
    const tile = tiles[index], rule = rules[index], maker = makers[grid.blockOf(index)];
    const height = heights[index] = Math.max(BEDROCK + 1, heights[index] - pits[index]);
    // Most land is the same as the block to the west, which saves looking its column up.
    const west = index - BLOCK_TILES;
    const alike = west >= 0 && tile === tiles[west] && rule === rules[west] &&
      height === heights[west];
    if (
      alike && (rule ? rule.top !== "north" : tile === VOID || maker === makers[grid.blockOf(west)])
    ) {
      plain[index] = plain[west];
    } else if (rule) {
      const north = row === 0 ? undefined : plain[index - grid.width];
      const place = row % BLOCK_TILES * BLOCK_TILES + index % BLOCK_TILES;
      plain[index] = maker.of(rule, tile, height, north, place);
    } else plain[index] = maker.surround(tile);
  }
}
