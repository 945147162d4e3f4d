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
  readonly tiles: number[][];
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

function anchorTableOf({ look: { things } }: StyledTileset): number[][] {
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

/** For each tileset, and each of its things, the tiles that could anchor one, in reading order. */
function anchorsOn(grid: TileGrid): Map<StyledTileset, number[][]> {
  const anchors = new Map<StyledTileset, number[][]>();
  let latest: StyledTileset | undefined;
  let table: number[][] = [], found: number[][] = [];
  grid.tiles.forEach((tile, index) => {
    if (tile < 0) return;
    const { styled } = grid.owner(index);
    if (styled !== latest) {
      latest = styled;
      table = remember(anchorTables, styled, () => anchorTableOf(styled));
      found = remember(anchors, styled, () => styled.look.things.map(() => []));
    }
    const things = table[tile << 4 | (grid.y(index) & 3) << 2 | index & 3];
    for (let n = 0; n < things.length; n++) found[things[n]].push(index);
  });
  return anchors;
}

/** Things are looked for in the look's order, and no tile is claimed twice. */
export function findThings(grid: TileGrid): ThingMatch[] {
  const matches: ThingMatch[] = [];
  const taken = new Uint8Array(grid.tiles.length);
  for (const [styled, anchors] of anchorsOn(grid)) {
    const free = (index: number) =>
      index >= 0 && grid.tiles[index] >= 0 && !taken[index] && grid.owner(index).styled === styled;

    styled.look.things.forEach((thing, number) => {
      if (anchors[number].length === 0) return;
      const { match, maps, within } = thing;
      const anchor = anchorOf(match), scope = { maps, within };
      anchors[number].forEach((index) => {
        if (taken[index] || !grid.isIn(scope, index)) return;
        const corner = grid.step(index, -anchor.x, -anchor.y);
        const pattern = Array.isArray(match) ? match : measure(grid, corner, match);
        const found = corner >= 0 && pattern && compare(grid, corner, pattern, free);
        if (!found) return;
        for (const tile of found.claimed) taken[tile] = 1;
        matches.push({ thing, styled, corner, tiles: found.tiles, claimed: found.claimed });
      });
    });
  }
  return matches;
}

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

function compare(
  grid: TileGrid,
  corner: number,
  pattern: Pattern,
  free: (index: number) => boolean,
) {
  const tiles: number[][] = [];
  const claimed: number[] = [];
  for (let y = 0; y < pattern.length; y++) {
    tiles.push([]);
    for (let x = 0; x < pattern[0].length; x++) {
      const index = grid.step(corner, x, y);
      const tile = index < 0 ? -1 : grid.tiles[index];
      const wanted = pattern[y][x] ?? null;
      if (wanted !== null) {
        const fits = typeof wanted === "number" ? wanted === tile : wanted.includes(tile);
        if (!fits || !free(index)) return undefined;
        claimed.push(index);
      }
      tiles[y].push(Math.max(0, tile));
    }
  }
  return { tiles, claimed };
}
