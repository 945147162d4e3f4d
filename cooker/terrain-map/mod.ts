/** Reads a region's flat tiles as terrain with things standing on it. */

import { InputError } from "../../schema/input-error.ts";
import type { Thing } from "../../schema/look/thing.ts";
import { ContentMap } from "../content-map.ts";
import { remember } from "../remember.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { buildModel, type Model } from "../shapes/model.ts";
import { type Column, Columns } from "./column.ts";
import { entrancesOf } from "./entrances.ts";
import { findThings, type ThingMatch } from "./find-things.ts";
import { joinsOf } from "./joins.ts";
import { layTerrain, type UnclassifiedTile } from "./lay-terrain.ts";
import type { Region } from "./region.ts";
import { TileGrid } from "./tile-grid.ts";
import { buildAt } from "./variety.ts";

/** A model whose north-west corner is on a tile. */
export interface PlacedModel {
  readonly model: Model;
  readonly tileX: number;
  readonly tileY: number;
  readonly base: number;
}

/** The arrays are indexed as the grid's tiles are. */
export interface TerrainMap {
  readonly grid: TileGrid;
  readonly columns: Column[];
  /** Of each column: its id, that id only if it has a front, and its height. */
  readonly ids: Int16Array;
  readonly frontIds: Int16Array;
  readonly heights: Int16Array;
  /** The height that each tile shades its neighbours from, things included. */
  readonly shade: Int16Array;
  /** The height that a person stands at. */
  readonly footing: Int16Array;
  /** 1 on the tiles of things that have a `canopy`. */
  readonly wooded: Int16Array;
  /** For each block, the things that stand at least partly on it. */
  readonly things: (readonly PlacedModel[] | undefined)[];
  /** Tiles that are neither terrain nor part of a thing. They stand as bare stumps. */
  readonly unclassified: readonly UnclassifiedTile[];
}

/** Cells are searched in this order for the floor that a thing stands on. */
const FLOOR_SEARCH = [1, 2, 3, 4].flatMap((
  n,
) => [[0, n], [-n, 0], [n, 0], [-n, n], [n, n], [0, -n]]);

/** Keeps the columns and models that regions have in common. */
export class TerrainMapper {
  readonly #columns = new Map<StyledTileset, Columns>();
  readonly #models = new Map<Thing, ContentMap<Model>>();
  #lastId = 0;

  build(region: Region): TerrainMap {
    const grid = new TileGrid(region);
    const matches = findThings(grid);
    const { tiles, pits } = groundBeneath(grid, matches.filter(({ thing }) => !thing.strewn));

    const { columns, unclassified } = layTerrain(
      grid,
      tiles,
      pits,
      (styled) => remember(this.#columns, styled, () => new Columns(styled, () => this.nextId())),
    );

    const tileArray = () => new Int16Array(columns.length);
    const terrainMap: TerrainMap = {
      grid,
      columns,
      ids: tileArray(),
      frontIds: tileArray(),
      heights: tileArray(),
      shade: tileArray(),
      footing: tileArray(),
      wooded: tileArray(),
      things: new Array(region.blocks.length).fill(undefined),
      unclassified,
    };
    columns.forEach((column, index) => setColumn(terrainMap, index, column));
    terrainMap.shade.set(terrainMap.heights);
    terrainMap.footing.set(terrainMap.heights);
    matches.forEach((thingMatch) => {
      if (thingMatch.thing.strewn && !isLevel(terrainMap, thingMatch)) return;
      const model = this.#model(grid, thingMatch, buildAt(grid, thingMatch));
      if (model.faces.length > 0) stand(terrainMap, thingMatch, model);
    });
    return terrainMap;
  }

  #model(grid: TileGrid, thingMatch: ThingMatch, build: number): Model {
    const { styled, thing, tiles } = thingMatch;
    const entrances = thing.parts.some(({ shape }) => shape === "building")
      ? entrancesOf(grid, thingMatch)
      : [];
    const joins = joinsOf(grid, thingMatch);
    const key = remember(this.#models, thing, () => new ContentMap<Model>());
    key.add(styled.tileset.id).add(tiles.length).add(entrances.length).add(build);
    for (const joined of joins) key.add(joined ? 1 : 0);
    if (tiles !== thing.match) tiles.forEach((row) => key.addAll(row));
    for (const { side, offset } of entrances) key.add(side.charCodeAt(0)).add(offset);
    return key.remember(() => {
      const parts = build === 0 ? thing.parts : thing.variants![build - 1];
      const found = { styled, tiles, entrances, joins };
      const model = buildModel(this.nextId(), { ...thing, parts }, found);
      // Builds of a pictured thing cast one shadow, so that the ground around them is cooked once.
      if (build === 0 || thing.strewn) return model;
      return { ...model, shade: this.#model(grid, thingMatch, 0).shade };
    });
  }

  /** A terrain map holds 16 bits of each id. */
  nextId(): number {
    if (++this.#lastId <= 0xffff) return this.#lastId;
    throw new InputError(
      "The look makes over 65,535 kinds of column and model. Use fewer heights.",
    );
  }
}

/** Puts a column on a tile, and keeps what is noted of it in step. */
export function setColumn(terrainMap: TerrainMap, index: number, column: Column): void {
  terrainMap.columns[index] = column;
  terrainMap.ids[index] = column.id;
  terrainMap.frontIds[index] = column.front ? column.id : 0;
  terrainMap.heights[index] = column.height;
}

/** Whether a thing's tiles, and those north of them, are all at one height. */
function isLevel({ grid, heights }: TerrainMap, { corner, claimed }: ThingMatch): boolean {
  const height = heights[corner];
  return claimed.every((index) =>
    heights[index] === height && heights[index - grid.width] === height
  );
}

/** The tiles with every thing lifted off them, and how far each is sunk. */
function groundBeneath(grid: TileGrid, matches: readonly ThingMatch[]) {
  const tiles = grid.tiles.slice();
  const pits = new Uint8Array(tiles.length);
  const covered = new Uint8Array(tiles.length);
  matches.forEach(({ claimed }) => {
    for (let n = 0; n < claimed.length; n++) covered[claimed[n]] = 1;
  });

  matches.forEach((thingMatch) => {
    const { under = nearestFloor(grid, thingMatch, covered), pit } = thingMatch.thing;
    for (const index of thingMatch.claimed) {
      const row = under[grid.y(index) % under.length];
      tiles[index] = row[grid.x(index) % row.length];
      pits[index] = pit;
    }
  });
  return { tiles, pits };
}

/** The four tiles of the nearest cell that is all bare ground, or all water, else the look's first terrain. */
function nearestFloor(
  grid: TileGrid,
  { styled, thing, claimed }: ThingMatch,
  covered: Uint8Array,
): number[][] {
  const last = claimed.at(-1)!;
  const cell = grid.step(last, -(grid.x(last) % 2), -(grid.y(last) % 2));
  const kindAt = (index: number) => {
    if (index < 0 || grid.tiles[index] < 0 || covered[index]) return;
    const rule = grid.owner(index).styled === styled
      ? grid.rule(index, grid.tiles[index])
      : undefined;
    // What may lie in water lies low, and not on the pier or the mountain next to it.
    return thing.afloat && rule?.kind === "ground" && rule.height > 0 ? undefined : rule?.kind;
  };

  for (const { 0: east, 1: south } of FLOOR_SEARCH) {
    const corner = grid.step(cell, 2 * east, 2 * south);
    const kind = kindAt(corner);
    if (kind !== "ground" && !(thing.afloat && kind === "water")) continue;
    const rows = [corner, corner + grid.width].map((west) => [west, west + 1]);
    if (rows.every((row) => row.every((index) => kindAt(index) === kind))) {
      return rows.map((row) => row.map((index) => grid.tiles[index]));
    }
  }
  return [[styled.look.terrain[0]?.tiles[0] ?? 0]];
}

function stand(
  terrainMap: TerrainMap,
  { thing, corner, claimed }: ThingMatch,
  model: Model,
): void {
  const { grid, shade, footing, wooded, things } = terrainMap;
  const base = terrainMap.heights[claimed.at(-1)!];
  const standing = { model, tileX: grid.x(corner), tileY: grid.y(corner), base };

  for (let tile = 0; tile < model.shade.length; tile++) {
    const index = grid.step(corner, tile % model.columns, tile / model.columns | 0);
    if (index >= 0 && model.shade[tile] > 0) {
      shade[index] = Math.max(shade[index], base + model.shade[tile]);
    }
  }
  for (let n = 0; n < claimed.length; n++) {
    footing[claimed[n]] = base + thing.seat;
    if (thing.canopy) wooded[claimed[n]] = 1;
  }

  const { tileX, tileY } = standing;
  for (let y = tileY >> 2; y <= tileY + model.rows - 1 >> 2; y++) {
    for (let x = tileX >> 2; x <= tileX + model.columns - 1 >> 2; x++) {
      const block = y * grid.region.widthBlocks + x;
      things[block] = things[block]?.concat(standing) ?? [standing];
    }
  }
}
