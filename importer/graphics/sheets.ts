/** Uncompressed art that is shown as sprites. */

import type { Picture } from "../../schema/gen/picture.ts";
import { namesOf } from "../manifest/names.ts";
import { importFilmSheets } from "../menus/film.ts";
import { importMenuSheets } from "../menus/sheets.ts";
import { importSlotSheets } from "../menus/slot-sheets.ts";
import type { Rom } from "../rom.ts";
import { joinTiles, mirrorTile, readTiles, TILE_BYTES } from "./tiles.ts";

export const ANIMATION_SHEETS = ["MoveAnimationTiles0", "MoveAnimationTiles1"];
/** One short of five rows of sixteen. */
const ANIMATION_TILES = 79;
const BLANK = "0".repeat(64);

const ICON_HEADERS = 28;
const ICON_KINDS = 10;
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
  };
}

/** The party menu's icons, each as its two frames, one above the other. */
function importIcons(rom: Rom): [string, Picture][] {
  const loaded: string[] = [];
  const headers = rom.at("MonPartySpritePointers");
  headers.times(ICON_HEADERS, () => {
    const [address, count, bank] = [headers.word(), headers.byte(), headers.byte()];
    const first = (headers.word() - VIDEO_MEMORY) / TILE_BYTES;
    readTiles(rom.at({ bank, address }), count).forEach((tile, i) => loaded[first + i] = tile);
  });
  return namesOf("icons").filter(([id]) => id < ICON_KINDS).map(([id, name]) => {
    const halves = [0, 2, SECOND_FRAME_TILES, SECOND_FRAME_TILES + 2].map((tile) => id * 4 + tile);
    // `WriteMonPartySpriteOAM` mirrors the left half of every icon but the helix.
    const tiles = halves.flatMap((left) => [
      loaded[left],
      name === "HELIX" ? loaded[left + 1] : mirrorTile(loaded[left]),
    ]);
    return [`ICON_${name}`, { widthTiles: 2, heightTiles: 4, shades: joinTiles(tiles, 2) }];
  });
}
