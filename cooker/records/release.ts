import { FIXES } from "../../schema/fixes.ts";
import { LANGUAGES } from "../../schema/languages.ts";
import { MENU_WORDS } from "../../schema/menu-words.ts";
import { PATCHES } from "../../schema/patches.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { ReleaseRecord } from "../../schema/records/release.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { dumpOf } from "../../schema/releases.ts";
import type { RecordSource } from "./directory.ts";
import { cookText } from "./texts.ts";

export function cookRelease({ cartridge, words }: RecordSource): GameRecord[] {
  const { id, language, fixes, patches = [] } = cartridge;
  const bytes = ReleaseRecord.encode({
    language: LANGUAGES.indexOf(language),
    fixes: fixes.reduce((bits, fix) => bits | 1 << FIXES.indexOf(fix), 0),
    patches: patches.reduce((bits, patch) => bits | 1 << PATCHES.indexOf(patch), 0),
    saveLayout: id === "demo" ? "" : dumpOf(id).saveLayout,
  });
  return [
    { table: TABLES.release, id: 0, bytes },
    ...MENU_WORDS.map((word, id) => ({
      table: TABLES.words,
      id,
      bytes: cookText(words[word], language),
    })),
  ];
}
