import type { Font } from "../../schema/gen/font.ts";
import { BADGE_COUNT, MENU_TILES, type MenuTile } from "../../schema/menu-tiles.ts";
import { readInkTile, readTile, TILE_BYTES } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";

/** Runs of tiles: the first one's name, and where in ROM they are. */
const RUNS: readonly [first: MenuTile, count: number, label: string, skipped?: number][] = [
  ["feet", 18, "PokedexTileGraphics"],
  ["owned", 1, "PokeballTileGraphics"],
  ["cardBottom", 9, "TrainerInfoTextBoxTileGraphics"],
  ["badgeNumber", BADGE_COUNT, "BadgeNumbersTileGraphics"],
  ["bullet", 1, "CircleTile"],
  ["underscore", 2, "HpBarAndStatusGraphics", 0x14],
];

/** These have one bit a pixel. */
const INK_TILES = [["boldP", "PTile"], ["end", "ED_Tile"], ["upArrow", "TownMapUpArrow"]] as const;

/** The glyphs of `MENU_TILES`. */
export function importMenuGlyphs(rom: Rom): Font["glyphs"] {
  const shaded = RUNS.flatMap(([first, count, label, skipped = 0]) => {
    const from = rom.at(label).skip(skipped * TILE_BYTES);
    return from.times(count, (i) => ({ code: MENU_TILES[first] + i, shades: readTile(from) }));
  });
  const inked = INK_TILES
    .map(([name, label]) => ({ code: MENU_TILES[name], shades: readInkTile(rom.at(label)) }));
  return [...shaded, ...inked].sort((a, b) => a.code - b.code);
}
