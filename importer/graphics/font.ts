import type { Font } from "../../schema/gen/font.ts";
import { importMenuGlyphs } from "../menus/glyphs.ts";
import type { Rom } from "../rom.ts";
import { readInkTile, readTile } from "./tiles.ts";

/** The tiles of `LoadTextBoxTilePatterns` and `LoadFontTilePatterns`, at the codes they load to. */
export function importFont(rom: Rom): Font {
  const [box, letters] = [rom.at("TextBoxGraphics"), rom.at("FontGraphics")];
  return {
    glyphs: [
      ...importMenuGlyphs(rom),
      ...box.times(0x20, (i) => ({ code: 0x60 + i, shades: readTile(box) })),
      ...letters.times(0x80, (i) => ({ code: 0x80 + i, shades: readInkTile(letters) })),
    ],
  };
}
