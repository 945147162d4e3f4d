import type { Font } from "../../schema/gen/font.ts";
import { HUD_TILES } from "../../schema/hud-tiles.ts";
import { importMenuGlyphs } from "../menus/glyphs.ts";
import type { Rom } from "../rom.ts";
import { readInkTile, readTile } from "./tiles.ts";

/** The tiles of the text box and of the font, at the codes they load to, and `HUD_TILES`. */
export function importFont(rom: Rom): Font {
  const [box, letters] = [rom.at("TextBoxGraphics"), rom.at("FontGraphics")];
  const [bar, hud] = [rom.at("HpBarAndStatusGraphics"), rom.at("BattleHudTiles1")];
  const balls = rom.at("PokeballTileGraphics");
  return {
    glyphs: [
      ...bar.times(19, (i) => ({ code: HUD_TILES.barStart + i, shades: readTile(bar) })),
      ...hud.times(9, (i) => ({ code: HUD_TILES.barEndOnLine + i, shades: readInkTile(hud) })),
      ...balls.times(4, (i) => ({ code: HUD_TILES.healthy + i, shades: readTile(balls) })),
      ...importMenuGlyphs(rom),
      ...box.times(0x20, (i) => ({ code: 0x60 + i, shades: readTile(box) })),
      ...letters.times(0x80, (i) => ({ code: 0x80 + i, shades: readInkTile(letters) })),
    ],
  };
}
