/** Words as glyphs of the font, and how wide they are. */

import { charmapOf, encodeCharacters, splitCharacters } from "../../../schema/charmap.ts";
import { SYMBOLS } from "../../../schema/interface.ts";
import type { Language } from "../../../schema/languages.ts";
import { language } from "../../data/language.ts";

/** Characters of the character map and `SYMBOLS`, or glyphs of the font. */
export type Words = string | ArrayLike<number>;

const OWN_CODES: Readonly<Record<string, number | undefined>> = SYMBOLS;
/** Views spell the same few strings again and again, and a console is slow at it. */
const spelled = new Map<string, number[]>();
let spelledIn: Language = "en";
const MOST_SPELLED = 512;

export function glyphsOf(words: Words): ArrayLike<number> {
  if (typeof words !== "string") return words;
  if (spelledIn !== language()) {
    spelledIn = language();
    spelled.clear();
  }
  let glyphs = spelled.get(words);
  if (!glyphs) {
    if (spelled.size === MOST_SPELLED) spelled.clear();
    spelled.set(words, glyphs = spell(words));
  }
  return glyphs;
}

function spell(words: string): number[] {
  const { codes } = charmapOf(spelledIn);
  const characters = splitCharacters(words, spelledIn), glyphs = [];
  for (let at = 0; at < characters.length; at++) {
    const one = characters[at];
    glyphs[at] = codes.get(one) ?? OWN_CODES[one] ?? encodeCharacters(one, spelledIn)[0];
  }
  return glyphs;
}

/** Several words as one. */
export function joined(...parts: Words[]): number[] {
  const all: number[] = [];
  for (const part of parts) all.push.apply(all, glyphsOf(part) as number[]);
  return all;
}

/** In texels, from the first ink to the last. `font` is the record of `FONT_TABLE`. */
export function widthOf(font: Uint8Array, words: Words): number {
  const glyphs = glyphsOf(words);
  let width = 0;
  for (let at = glyphs.length - 1; at >= 0; at--) width += font[glyphs[at]];
  return width > 0 ? width - 1 : 0;
}
