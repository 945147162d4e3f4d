/** The cartridge's labels, without the marks and spaces that placed them on its screen. */

import { CODES } from "../../../schema/charmap.ts";
import { BLANK_TILE } from "../../../schema/ops.ts";
import type { Ui } from "../../ui/context.ts";
import { linesOf } from "../../ui/text/menu-text.ts";

/** The last two are the dots that the diploma and the trainer card load over the font. */
const ORNAMENTS = [BLANK_TILE, CODES.get("/"), 0x70, 0x76];

/** One for each line of a text. */
export function captionsOf(game: Ui, label: string): Uint8Array[] {
  return linesOf(game, label).map((line) => {
    let start = 0, end = line.length;
    while (start < end && ORNAMENTS.includes(line[start])) start++;
    while (start < end && ORNAMENTS.includes(line[end - 1])) end--;
    return line.subarray(start, end);
  });
}

export function wordsIn(line: Uint8Array): Uint8Array[] {
  const end = line.indexOf(BLANK_TILE);
  if (end < 0) return line.length > 0 ? [line] : [];
  return [...wordsIn(line.subarray(0, end)), ...wordsIn(line.subarray(end + 1))];
}
