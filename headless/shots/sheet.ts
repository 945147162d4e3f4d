/** Contact sheets: captioned views, each beside the flat map that it was made from. */

import { encodeCharacters } from "../../schema/charmap.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { CELL_PIXELS, TILE_PIXELS } from "../../schema/gen/picture.ts";
import { RUNGS, SCREEN_WIDTH } from "../../schema/view.ts";
import { type Image, pictureKind } from "../sim/image.ts";
import { tileAt, tilesetOf } from "../tour/cells.ts";
import type { Stop } from "../tour/mod.ts";

export interface Shot extends Stop {
  readonly map: GameMap;
  readonly view: Image;
}

const GREYS = [0xf8, 0xb0, 0x68, 0x10];
const CAPTION_PIXELS = 12;
const GUTTER_PIXELS = 4;

export const CONTACT_SHEET = pictureKind(
  "a contact sheet",
  RUNGS.map(({ scale }) => 1.5 * scale * SCREEN_WIDTH + GUTTER_PIXELS),
);

export function contactSheet(gen: Gen, shots: readonly Shot[], across: number): Image {
  const [{ view }] = shots;
  const flatWidth = view.width / 2;
  const [stepX, stepY] = [flatWidth + view.width + GUTTER_PIXELS, CAPTION_PIXELS + view.height];
  const [width, height] = [across * stepX, Math.ceil(shots.length / across) * stepY];
  const sheet = { width, height, rgba: new Uint8Array(width * height * 4).fill(0xff) };

  shots.forEach((shot, index) => {
    const [left, top] = [index % across * stepX, Math.floor(index / across) * stepY];
    const caption = `${shot.map.name.replaceAll("_", " ")} ${shot.x},${shot.y} at ${shot.pitch}`;
    encodeCharacters(caption).forEach((code, column) => {
      const glyph = gen.font.glyphs.find((glyph) => glyph.code === code)?.shades;
      const shadeAt = (x: number, y: number) => glyph?.[y * TILE_PIXELS + x];
      shade(sheet, [left + column * TILE_PIXELS, top + 2, TILE_PIXELS, TILE_PIXELS], shadeAt);
    });
    const below = top + CAPTION_PIXELS;
    shade(sheet, [left, below, flatWidth, view.height], flatMap(gen, shot));
    for (let y = 0; y < view.height; y++) {
      const row = shot.view.rgba.subarray(y * view.width * 4, (y + 1) * view.width * 4);
      sheet.rgba.set(row, ((below + y) * width + left + flatWidth) * 4);
    }
  });
  return sheet;
}

type Shades = (x: number, y: number) => string | undefined;

/** The cartridge's own picture of the same place, at half the view's scale. */
function flatMap(gen: Gen, { map, view, x: cellX, y: cellY }: Shot): Shades {
  const tileset = tilesetOf(gen, map);
  const zoom = view.width / 480;
  const [left, top] = [(cellX - 7) * CELL_PIXELS, (cellY - 10) * CELL_PIXELS];
  return (across, down) => {
    const [x, y] = [left + Math.floor(across / zoom), top + Math.floor(down / zoom)];
    return tileset.tiles[tileAt(map, tileset, x >> 3, y >> 3)]?.[(y & 7) * TILE_PIXELS + (x & 7)];
  };
}

function shade(sheet: Image, [left, top, width, height]: number[], shadeAt: Shades): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = ((top + y) * sheet.width + left + x) * 4;
      sheet.rgba.fill(GREYS[Number(shadeAt(x, y) ?? 0)], start, start + 3);
    }
  }
}
