/** The Game Boy's 8×8 tiles, as strings of shades. */

import type { Picture } from "../../schema/gen/picture.ts";
import type { Cursor } from "../rom.ts";

export const TILE_BYTES = 16;

/** Eight pixels from their two bit planes. The leftmost is the highest bit. */
export function pixelRow(low: number, high: number): string {
  let row = "";
  for (let bit = 7; bit >= 0; bit--) row += (low >> bit & 1) | (high >> bit & 1) << 1;
  return row;
}

/** A tile of two bits a pixel. */
export function readTile(from: Cursor): string {
  return from.times(8, () => pixelRow(from.byte(), from.byte())).join("");
}

export function readTiles(from: Cursor, count: number): string[] {
  return from.times(count, () => readTile(from));
}

/** A tile of one bit a pixel, in the lightest and the darkest shade. */
export function readInkTile(from: Cursor): string {
  return from.bytes(8).map((row) => pixelRow(row, row)).join("");
}

/** One picture from tiles given in reading order. */
export function joinTiles(tiles: readonly string[], widthTiles: number): string {
  let picture = "";
  for (let first = 0; first < tiles.length; first += widthTiles) {
    const band = tiles.slice(first, first + widthTiles);
    for (let y = 0; y < 8; y++) for (const tile of band) picture += tile.slice(y * 8, y * 8 + 8);
  }
  return picture;
}

export function pictureOf(tiles: readonly string[], widthTiles: number): Picture {
  const heightTiles = tiles.length / widthTiles;
  return { widthTiles, heightTiles, shades: joinTiles(tiles, widthTiles) };
}

/** `palette` has the new shade of each. */
export function reshaded(picture: Picture, palette: string): Picture {
  return { ...picture, shades: picture.shades.replace(/./g, (shade) => palette[+shade]) };
}

export function mirrorTile(tile: string): string {
  return tile.replace(/.{8}/g, (row) => [...row].reverse().join(""));
}

/** Moves every row right by `pixels`, or left if negative, wrapping round. */
export function rotateTile(tile: string, pixels: number): string {
  const cut = -pixels & 7;
  return tile.replace(/.{8}/g, (row) => row.slice(cut) + row.slice(0, cut));
}
