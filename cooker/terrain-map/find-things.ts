/** Finds the rectangles of tiles that picture things. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Thing } from "../../schema/look/thing.ts";
import { remember } from "../content-key.ts";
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

/** Things are looked for in the look's order, and no tile is claimed twice. */
export function* findThings(grid: TileGrid): Generator<ThingMatch> {
  const places = new Map<StyledTileset, number[][]>();
  const newList = () => Array.from({ length: 256 }, (): number[] => []);
  let latest: { styled: StyledTileset; placesOfTile: number[][] } | undefined;
  for (let index = 0; index < grid.tiles.length; index++) {
    if (grid.tiles[index] < 0) continue;
    const { styled } = grid.owner(index);
    if (styled !== latest?.styled) {
      latest = { styled, placesOfTile: remember(places, styled, newList) };
    }
    latest.placesOfTile[grid.tiles[index]].push(index);
  }

  const taken = new Uint8Array(grid.tiles.length);
  for (const [styled, placesOfTile] of places) {
    const free = (index: number) =>
      index >= 0 && grid.tiles[index] >= 0 && !taken[index] && grid.owner(index).styled === styled;

    for (const thing of styled.look.things) {
      const { match, strewn } = thing;
      const anchor = Array.isArray(match) ? anchorOf(match) : { x: 0, y: 0, tiles: match.topLeft };
      const met = ([] as number[]).concat(...anchor.tiles.map((tile) => placesOfTile[tile]));
      const anchors = strewn
        ? met.filter((index) =>
          grid.x(index) % BLOCK_TILES === strewn[0] + anchor.x &&
          grid.y(index) % BLOCK_TILES === strewn[1] + anchor.y
        )
        : met;
      for (const index of new Int32Array(anchors).sort()) {
        if (!free(index) || !grid.isIn(thing, index)) continue;
        const corner = grid.step(index, -anchor.x, -anchor.y);
        const pattern = Array.isArray(match) ? match : measure(grid, corner, match);
        const thingMatch = corner >= 0 && pattern && compare(grid, corner, pattern, free);
        if (!thingMatch) continue;
        for (const tile of thingMatch.claimed) taken[tile] = 1;
        yield { thing, styled, corner, tiles: thingMatch.tiles, claimed: thingMatch.claimed };
      }
    }
  }
}

/** The first tile that a pattern asks for. */
function anchorOf(pattern: Pattern) {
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
