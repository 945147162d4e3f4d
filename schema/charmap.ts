/** The cartridges' character maps: which tile of the font shows which character. */

import type { Language } from "./languages.ts";

/** Runs of consecutive codes. A character of several letters, such as `'s`, is still one tile. */
type Runs = readonly [firstCode: number, characters: Iterable<string>][];

const SHARED: Runs = [
  [0x60, [..."ABCDEFGHIVSLM"].map((letter) => `<BOLD_${letter}>`)],
  [0x6d, ["<COLON>", "<LV>"]],
  [0x70, "‘’“”·…"],
  [0x79, "┌─┐│└┘ "],
  [0x80, "ABCDEFGHIJKLMNOPQRSTUVWXYZ():;[]"],
  [0xa0, "abcdefghijklmnopqrstuvwxyz"],
  [0xe0, ["'", "<PK>", "<MN>", "-"]],
  [0xe6, "?!."],
  [0xec, [..."▷▶▼♂¥×", "<DOT>", ..."/,♀0123456789"]],
];

const GERMAN_AND_FRENCH: Runs = [
  [0xba, "àèéùßçÄÖÜäöüëïâôûêî"],
  [0xdc, ["'s"]],
  [0xe4, "+"],
];

const OWN: Readonly<Record<Language, Runs>> = {
  en: [[0xba, "é 'd 'l 's 't 'v".split(" ")], [0xe4, ["'r", "'m"]]],
  de: GERMAN_AND_FRENCH,
  // The German font has these too, but spells "t's" with the other pair.
  fr: [...GERMAN_AND_FRENCH, [0xd4, "c' d' j' l' m' n' p' s' 's t' u' y'".split(" ")]],
  es: [
    [0xba, "àèéùÀÁÄÖÜäöüÈÉÌÍÑÒÓÙÚáìíñòóúº&"],
    [0xd8, "'d 'l 'm 'r 's 't 'v".split(" ")],
    [0xe4, "¿¡"],
  ],
};

export interface Charmap {
  /** The character of each code that has one. */
  readonly characters: ReadonlyMap<number, string>;
  /** The code of each character. */
  readonly codes: ReadonlyMap<string, number>;
}

const charmaps: Partial<Record<Language, Charmap>> = {};

export function charmapOf(language: Language): Charmap {
  return charmaps[language] ??= charmapFrom([...SHARED, ...OWN[language]]);
}

function charmapFrom(runs: Runs): Charmap {
  const characters = new Map(
    runs.flatMap(([first, run]) => [...run].map((character, i) => [first + i, character] as const)),
  );
  return { characters, codes: new Map([...characters].map(([code, one]) => [one, code])) };
}

/** The codes that are the same in every language: plain letters, figures and most punctuation. */
export const CODES: ReadonlyMap<string, number> = charmapFrom(SHARED).codes;

/** Ends a name in the cartridge's memory and in a save. */
export const STRING_END = 0x50;

/** Cuts a string into what takes a tile each. An apostrophe shares one with a letter if it can. */
export function splitCharacters(characters: string, language: Language): string[] {
  // A console is slow at regular expressions, and most words need none.
  if (!characters.includes("<") && !characters.includes("'")) return characters.split("");
  const { codes } = charmapOf(language);
  const parts: string[] = [];
  for (const part of characters.match(/<[$\w]+>|[^]/g)!) {
    const last = parts.length - 1;
    if (last >= 0 && codes.has(parts[last] + part)) parts[last] += part;
    else parts.push(part);
  }
  return parts;
}

/** The tile of each character. `<$C0>` spells any code. Throws on a character that has none. */
export function encodeCharacters(characters: string, language: Language = "en"): number[] {
  const { codes } = charmapOf(language);
  return splitCharacters(characters, language).map((character) => {
    const code = codes.get(character);
    if (code !== undefined) return code;
    if (/^<\$[0-9A-F]{2}>$/.test(character)) return parseInt(character.slice(2), 16);
    throw new Error(`The font has no ${JSON.stringify(character)}, found in "${characters}".`);
  });
}

/** The inverse of {@link encodeCharacters}. */
export function decodeCharacters(codes: Iterable<number>, language: Language = "en"): string {
  return Array.from(codes, (code) => characterOf(code, language)).join("");
}

export function characterOf(code: number, language: Language): string {
  return charmapOf(language).characters.get(code) ??
    `<$${code.toString(16).toUpperCase().padStart(2, "0")}>`;
}
