/** A tileset's blocks in the look's colours, each over its name. A dot marks a cell to walk on. */

import { encodeCharacters } from "../../schema/charmap.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";
import type { TilesetLookSource } from "../../schema/look/mod.ts";
import { type Image, pictureKind } from "../sim/image.ts";

const [ACROSS, ZOOM, LINE_LETTERS] = [10, 3, 14];
const BLOCK_PIXELS = BLOCK_TILES * TILE_PIXELS * ZOOM;
const LINE_PIXELS = TILE_PIXELS + 2;
const [WIDTH, HEIGHT] = [(LINE_LETTERS + 1) * TILE_PIXELS, BLOCK_PIXELS + 4 * LINE_PIXELS];
const [INK, PAPER] = ["#202028", "#ffffff"];

export const BLOCK_SHEET = pictureKind("a sheet of blocks", []);

export function blockSheet(
  font: Gen["font"],
  tileset: Tileset,
  { materials, paints }: TilesetLookSource,
  names: readonly (string | undefined)[],
): Image {
  const shown = names.flatMap((name, number) => name ? { name, number } : []);
  const [width, height] = [ACROSS * WIDTH, Math.ceil(shown.length / ACROSS) * HEIGHT];
  const rgba = new Uint8Array(width * height * 4).fill(0xff);
  function square(left: number, top: number, side: number, colour: string): void {
    const rgb = Uint8Array.fromHex(colour.slice(1));
    for (let at = 0; at < side * side; at++) {
      rgba.set(rgb, ((top + Math.floor(at / side)) * width + left + at % side) * 4);
    }
  }
  function drawTile(left: number, top: number, zoom: number, shades: string, ramp: string[]) {
    [...shades].forEach((shade, at) => {
      square(left + (at & 7) * zoom, top + (at >> 3) * zoom, zoom, ramp[+shade]);
    });
  }
  function rampOf(tile: number): string[] {
    const paint = Object.keys(paints).find((name) => paints[name].includes(tile));
    return materials[paint ?? Object.keys(materials)[0]];
  }

  shown.forEach(({ name, number }, index) => {
    const [left, top] = [index % ACROSS * WIDTH + 4, Math.floor(index / ACROSS) * HEIGHT + 4];
    const step = TILE_PIXELS * ZOOM;
    const tiles = tileset.blocks[number].map((tile, at) => {
      return { tile, column: at % BLOCK_TILES, row: Math.floor(at / BLOCK_TILES) };
    });
    for (const { tile, column, row } of tiles) {
      drawTile(left + column * step, top + row * step, ZOOM, tileset.tiles[tile], rampOf(tile));
    }
    for (const { tile, column, row } of tiles) {
      if (column % 2 || row % 2 === 0 || !tileset.walkable.includes(tile)) continue;
      square(left + (column + 1) * step - 4, top + row * step - 4, 8, INK);
      square(left + (column + 1) * step - 2, top + row * step - 2, 4, PAPER);
    }
    const lines = name.match(
      new RegExp(`.{1,${LINE_LETTERS}}(?<=-|\\d$)|.{1,${LINE_LETTERS}}`, "g"),
    )!;
    lines.slice(-3).forEach((line, row) =>
      encodeCharacters(line).forEach((code, column) => {
        const { shades = "" } = font.glyphs.find((glyph) => glyph.code === code) ?? {};
        const [x, y] = [left + column * TILE_PIXELS, top + BLOCK_PIXELS + 3 + row * LINE_PIXELS];
        drawTile(x, y, 1, shades, [PAPER, INK, INK, INK]);
      })
    );
  });
  return { width, height, rgba, kind: BLOCK_SHEET.name };
}
