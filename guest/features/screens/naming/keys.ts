/** The keys of the naming screen, and which of them a typed character means. */

import { charmapOf } from "../../../../schema/charmap.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { language } from "../../../data/language.ts";

const { UP, DOWN, LEFT } = BUTTONS;

/** Keys count in reading order. The last of the letters ends the name, and the next changes case. */
export const [KEYS_ACROSS, KEYS_DOWN] = [9, 5];
export const CASE_KEY = KEYS_DOWN * KEYS_ACROSS;
export const END_KEY = CASE_KEY - 1;

/** What stands in for a character that no key has, and that is not a letter with an accent. */
const LOOKALIKES: Readonly<Record<string, string | undefined>> = {
  ".": "<DOT>",
  "*": "×",
  "_": "-",
  "–": "-",
  "—": "-",
  "{": "(",
  "}": ")",
  "\\": "/",
  "$": "¥",
  "ß": "s",
  "Ø": "O",
  "ø": "o",
  "Ł": "L",
  "ł": "l",
};

/** The rows wrap round, and the key for case is a row of its own. */
export function neighbour(key: number, pressed: number): number {
  if (pressed & DOWN) return key === CASE_KEY ? 0 : Math.min(key + KEYS_ACROSS, CASE_KEY);
  if (pressed & UP) return key < KEYS_ACROSS ? CASE_KEY : key - KEYS_ACROSS;
  if (key === CASE_KEY) return key;
  const rowStart = key - key % KEYS_ACROSS;
  return rowStart + (key + (pressed & LEFT ? KEYS_ACROSS - 1 : 1)) % KEYS_ACROSS;
}

/** Only what a key has, so that a typed name is one that the cartridge could have given. */
export function glyphTyped(
  codePoint: number,
  alphabets: readonly Uint8Array[],
): number | undefined {
  if (codePoint < 0 || codePoint > 0x10ffff) return;
  const character = String.fromCodePoint(codePoint);
  const bare = character.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const isOnKey = (glyph?: number) =>
    glyph !== undefined && alphabets.some((keys) => keys.subarray(0, END_KEY).includes(glyph));
  return [character, LOOKALIKES[character], bare]
    .map((spelling) => charmapOf(language()).codes.get(spelling ?? "")).find(isOnKey);
}
