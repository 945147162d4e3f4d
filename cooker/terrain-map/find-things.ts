/** Finds the rectangles of tiles that picture things. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Thing } from "../../schema/look/thing.ts";
import { remember } from "../remember.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import type { TileGrid } from "./tile-grid.ts";

export interface ThingMatch {
  readonly thing: Thing;
  readonly styled: StyledTileset;
  /** The index of its north-west tile. */
  readonly corner: number;
  readonly tiles: readonly (readonly number[])[];
  /** The indices of the tiles that it takes from the terrain. */
  readonly claimed: number[];
}

type Pattern = Extract<Thing["match"], unknown[]>;
type Frame = Exclude<Thing["match"], unknown[]>;

/** No frame is looked for beyond this many tiles. */
const LONGEST_FRAME = 40;
const PLACES = [...Array(BLOCK_TILES ** 2).keys()];

/** For each tile, at each place in a block, which of the look's things it may be the anchor of. */
const anchorTables = new WeakMap<StyledTileset, number[][]>();
const NO_THINGS: number[] = [];

function anchorTableOf({ things }: StyledTileset): number[][] {
  const table = new Array<number[]>(256 * BLOCK_TILES ** 2).fill(NO_THINGS);
  things.forEach(({ match, strewn }, thing) => {
    const { x, y, tiles } = anchorOf(match);
    const places = PLACES.filter((place) =>
      !strewn || (place & 3) === strewn[0] + x && place >> 2 === strewn[1] + y
    );
    for (const key of tiles.flatMap((tile) => places.map((place) => tile << 4 | place))) {
      table[key] = table[key].concat(thing);
    }
  });
  return table;
}

/** A tileset's table, and for each of its things the tiles that could anchor one, in reading order. */
interface Anchors {
  readonly table: number[][];
  readonly found: number[][];
}

function anchorsOn(grid: TileGrid): Map<StyledTileset, Anchors> {
  const anchors = new Map<StyledTileset, Anchors>();
  const { owners, blocks } = grid.region;
  const onBlocks = owners.map(({ styled }, block) =>
    blocks[block] < 0 ? undefined : remember(anchors, styled, () => ({
      table: remember(anchorTables, styled, () => anchorTableOf(styled)),
      found: styled.things.map(() => []),
    }))
  );
  for (let row = 0; row < grid.height; row++) addAnchors(grid, row, onBlocks);
  return anchors;
}

function addAnchors(grid: TileGrid, row: number, onBlocks: readonly (Anchors | undefined)[]): void {
  for (let index = row * grid.width; index < (row + 1) * grid.width; index++) {
    const anchors = onBlocks[grid.blockOf(index)];
    if (!anchors) continue;
    const things = anchors.table[grid.tiles[index] << 4 | (row & 3) << 2 | index & 3];
    for (let n = 0; n < things.length; n++) anchors.found[things[n]].push(index);
  }
}

/** Things are looked for in the look's order, and no tile is claimed twice. */
export function findThings(grid: TileGrid): ThingMatch[] {
  const matches: ThingMatch[] = [];
  const taken = new Uint8Array(grid.tiles.length);
  for (const [styled, { found }] of anchorsOn(grid)) {
    styled.things.forEach((thing, number) => {
      if (found[number].length > 0) {
        findEach({ grid, styled, taken }, thing, found[number], matches);
      }
    });
  }
  return matches;
}

interface Search {
  readonly grid: TileGrid;
  readonly styled: StyledTileset;
  readonly taken: Uint8Array;
}

function findEach(search: Search, thing: Thing, anchors: readonly number[], matches: ThingMatch[]) {
  const { grid, styled, taken } = search;
  const { match } = thing;
  const anchor = anchorOf(match);
  const isExact = !Array.isArray(match) || isPlain(match);
  for (let n = 0; n < anchors.length; n++) {
    if (taken[anchors[n]] || !grid.isIn(thing, anchors[n])) continue;
    const corner = grid.step(anchors[n], -anchor.x, -anchor.y);
    const pattern = Array.isArray(match) ? match : measure(grid, corner, match);
    const claimed = corner >= 0 && pattern && claim(search, corner, pattern);
    if (!claimed) continue;
    const tiles = isExact ? pattern as number[][] : tilesUnder(grid, corner, pattern);
    matches.push({ thing, styled, corner, tiles, claimed });
  }
}

/** Whether a pattern asks for one tile at each of its places. */
const isPlain = (pattern: Pattern) =>
  pattern.every((row) => row.length === pattern[0].length && row.every(Number.isInteger));

/** The first tile that a pattern asks for. */
function anchorOf(pattern: Thing["match"]) {
  if (!Array.isArray(pattern)) return { x: 0, y: 0, tiles: pattern.topLeft };
  const y = pattern.findIndex((row) => row.some((wanted) => wanted !== null));
  const x = pattern[y].findIndex((wanted) => wanted !== null);
  return { x, y, tiles: [pattern[y][x]!].flat() };
}

/** The tiles inside a frame, as a pattern that they match. */
function measure(grid: TileGrid, corner: number, frame: Frame): Pattern | undefined {
  const lengthTo = (ends: readonly number[], east: number, south: number) => {
    for (let length = 1; length <= LONGEST_FRAME; length++) {
      const tile = grid.tiles[grid.step(corner, east * (length - 1), south * (length - 1))];
      if (ends.includes(tile)) return length;
    }
  };
  const [width, height] = [lengthTo(frame.topRight, 1, 0), lengthTo(frame.bottomLeft, 0, 1)];
  if (!width || !height) return undefined;
  const rows = Array.from({ length: height }, (_, y) => {
    const start = corner + y * grid.width;
    return [...grid.tiles.subarray(start, start + width)];
  });
  const { holds } = frame;
  return !holds || rows.flat().some((tile) => holds.includes(tile)) ? rows : undefined;
}

/** Takes the tiles that a pattern asks for, if they are all there and free. */
function claim({ grid, styled, taken }: Search, corner: number, pattern: Pattern) {
  const claimed: number[] = [];
  for (let y = 0; y < pattern.length; y++) {
    for (let x = 0; x < pattern[0].length; x++) {
      const wanted = pattern[y][x] ?? null;
      if (wanted === null) continue;
      const index = grid.step(corner, x, y);
      if (index < 0 || taken[index] || grid.owner(index).styled !== styled) return undefined;
      const tile = grid.tiles[index];
      const fits = typeof wanted === "number" ? wanted === tile : wanted.includes(tile);
      if (!fits || tile < 0) return undefined;
      claimed.push(index);
    }
  }
  for (let n = 0; n < claimed.length; n++) taken[claimed[n]] = 1;
  // Without the room that it grew for.
  return claimed.slice();
}

function tilesUnder(grid: TileGrid, corner: number, pattern: Pattern): number[][] {
  return pattern.map((_, y) =>
    pattern[0].map((_, x) => {
      const index = grid.step(corner, x, y);
      return index < 0 ? 0 : Math.max(0, grid.tiles[index]);
    })
  );
}
