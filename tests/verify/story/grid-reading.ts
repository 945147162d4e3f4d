/** The words of a Game Boy's screen of 20×18 tiles. */

import type { Reading } from "../../../schema/observation.ts";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "../../../schema/gen/picture.ts";
import { charactersOf } from "../../../guest/ui/view/reading.ts";
import { language } from "../reference.ts";

const CURSOR_TILE = 0xed;
const BOX_CORNER = { at: 12 * SCREEN_COLUMNS, tile: 0x79 };
const BOX_SIDE = 0x7c;
const TALK_ROWS = [14, 16];
/** Fly's map names a town on its top row, up to an arrow that has the cursor's code. */
const FLY_TOWN = { from: 3, to: 18 };

export function readGrid(tiles: Uint8Array): Reading {
  const row = (row: number, from = 0, to = SCREEN_COLUMNS) =>
    charactersOf(tiles.subarray(row * SCREEN_COLUMNS + from, row * SCREEN_COLUMNS + to), language);
  const at = tiles.indexOf(CURSOR_TILE);
  const [column, line] = [at % SCREEN_COLUMNS, at / SCREEN_COLUMNS | 0];
  // The party's list has the name on the row above, and the Pokédex the number.
  const hasHeading = column === 0 && line > 0;
  const hasTalk = tiles[BOX_CORNER.at] === BOX_CORNER.tile;
  const isUnderMenu = (index: number) =>
    tiles.subarray(index * SCREEN_COLUMNS + 1, (index + 1) * SCREEN_COLUMNS - 1).includes(BOX_SIDE);
  const talkRows = hasTalk ? TALK_ROWS.filter((index) => !isUnderMenu(index)) : [];
  const entry = at === FLY_TOWN.to ? row(0, FLY_TOWN.from, at) : row(line, column + 1);
  return {
    texts: Array.from({ length: tiles.some(Boolean) ? SCREEN_ROWS : 0 }, (_, index) => row(index)),
    pointedAt: at < 0 ? [] : [...hasHeading ? [row(line - 1, 1, 14)] : [], entry],
    talk: talkRows.map((index) => row(index, 1, SCREEN_COLUMNS - 1).trimEnd()),
    partySlot: hasHeading ? line >> 1 : undefined,
  };
}
