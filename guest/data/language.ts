/** The language of the game that is being played, and our own words in it. */

import { encodeCharacters } from "../../schema/charmap.ts";
import type { Language, Translations } from "../../schema/languages.ts";
import type { MenuWord } from "../../schema/menu-words.ts";
import type { GameData } from "./game-data.ts";

/** A realm plays one game at a time, so views need not hand its language down to every label. */
let cartridge: GameData | undefined;

/** A game calls it as it boots, and at each tick. */
export function speakAs(data: GameData): void {
  cartridge = data;
}

function speaker(): GameData {
  if (cartridge) return cartridge;
  throw new Error("No game has booted, so there is no language. Read words where they are shown.");
}

export function language(): Language {
  return speaker().language;
}

/** One of the cartridge's `MENU_WORDS`. */
export function menuWord(word: MenuWord): Uint8Array {
  return speaker().battleData.word(word);
}

/** Our own words as glyphs of the cartridge's font. */
export function spellOwn(words: string): number[] {
  return encodeCharacters(words, language());
}

export const TRANSLATIONS = Symbol("translations");
export type Translated<Table> = Readonly<Table> & { readonly [TRANSLATIONS]: Translations<Table> };

const everyTable: Translations<object>[] = [];

/** A table whose entries are those of the game's language when they are read. */
export function translated<Table extends object>(tables: Translations<Table>): Translated<Table> {
  everyTable.push(tables);
  const table = { [TRANSLATIONS]: tables };
  for (const key of Object.keys(tables.en) as (keyof Table)[]) {
    Object.defineProperty(table, key, { get: () => tables[language()][key] });
  }
  return table as Translated<Table>;
}

/** For tools: what stands in a language wherever one of the tables has some English words. */
export function translationsOf(isMeant: (english: string) => boolean, into: Language): string[] {
  const find = (english: unknown, other: unknown): string[] =>
    typeof english === "string"
      ? isMeant(english) ? [other as string] : []
      : Object.entries(english!).flatMap(([key, part]) => find(part, Reflect.get(other!, key)));
  return everyTable.flatMap((tables) => find(tables.en, tables[into]));
}
