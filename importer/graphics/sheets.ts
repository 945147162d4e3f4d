/** Uncompressed art that is shown as sprites. */

import type { Picture } from "../../schema/gen/picture.ts";
import { importFilmSheets } from "../menus/film.ts";
import { importMenuSheets } from "../menus/sheets.ts";
import { importSlotSheets } from "../menus/slot-sheets.ts";
import { importSurfingSheets } from "../menus/surfing.ts";
import type { Rom } from "../rom.ts";
import { joinTiles, mirrorTile, readTiles, TILE_BYTES } from "./tiles.ts";

export const ANIMATION_SHEETS = ["MoveAnimationTiles0", "MoveAnimationTiles1"];
/** One short of five rows of sixteen. */
const ANIMATION_TILES = 79;
const BLANK = "0".repeat(64);

const ICON_HEADER_BYTES = 6;
/** The bubble of a trade is no species' icon. */
const TRADE_BUBBLE = 14;
const SECOND_FRAME_TILES = 0x40;
const VIDEO_MEMORY = 0x8000;

export function importSheets(rom: Rom): Record<string, Picture> {
  const sheets = ANIMATION_SHEETS.map((label) => {
    const tiles = [...readTiles(rom.at(label), ANIMATION_TILES), BLANK];
    return [label, { widthTiles: 16, heightTiles: 5, shades: joinTiles(tiles, 16) }];
  });
  return {
    ...Object.fromEntries([...sheets, ...importIcons(rom)]),
    ...importMenuSheets(rom),
    ...importSlotSheets(rom),
    ...importFilmSheets(rom),
    ...rom.game === "yellow" && importSurfingSheets(rom),
  };
}

/** The party menu's icons, each as its two frames, one above the other. */
function importIcons(rom: Rom): [string, Picture][] {
  const loaded: string[] = [];
  const headers = rom.at("MonPartySpritePointers");
  headers.times(rom.extent(headers) / ICON_HEADER_BYTES, () => {
    const [address, count, bank] = [headers.word(), headers.byte(), headers.byte()];
    const first = (headers.word() - VIDEO_MEMORY) / TILE_BYTES;
    readTiles(rom.at({ bank, address }), count).forEach((tile, i) => loaded[first + i] = tile);
  });
  return rom.names.all("icons").filter(([id]) => id < TRADE_BUBBLE).map(([id, name]) => {
    const halves = [0, 2, SECOND_FRAME_TILES, SECOND_FRAME_TILES + 2].map((tile) => id * 4 + tile);
    // `WriteMonPartySpriteOAM` mirrors the left half of every icon but the helix.
    const tiles = halves.flatMap((left) => [
      loaded[left],
      name === "HELIX" ? loaded[left + 1] : mirrorTile(loaded[left]),
    ]);
    return [`ICON_${name}`, { widthTiles: 2, heightTiles: 4, shades: joinTiles(tiles, 2) }];
  });
}
