import assert from "node:assert/strict";
import { charmapOf, splitCharacters } from "../../schema/charmap.ts";
import { SYMBOLS } from "../../schema/interface.ts";
import { type Language, LANGUAGES } from "../../schema/languages.ts";
import { SETTING_KEYS, SETTINGS } from "../../schema/settings.ts";
import { type Translated, TRANSLATIONS } from "../data/language.ts";
import { valueNames } from "./setting-names.ts";

const LINE_TILES = 18;

/** Every table in the files of our own words, by its name. */
async function tables(): Promise<[string, Translated<object>][]> {
  const folder = new URL("words/", import.meta.url);
  const files = [...Deno.readDirSync(folder)].map(({ name }) => `./words/${name}`);
  const modules = await Promise.all(
    [...files, "./words.ts", "../rules/save/fault-words.ts"].map((file) => import(file)),
  );
  return modules.flatMap((module) => Object.entries<Translated<object>>(module))
    .filter(([, table]) => typeof table === "object");
}

/** Each string of a table by its path. A function is given a figure for each blank. */
function* stringsIn(entry: unknown, path: string): Generator<[path: string, words: string]> {
  if (typeof entry === "string") yield [path, entry];
  else if (typeof entry === "function") yield* stringsIn(entry("6", "6"), path);
  else for (const [key, part] of Object.entries(entry!)) yield* stringsIn(part, `${path}.${key}`);
}

const TABLES = await tables();
const stringsOf = (language: Language) =>
  TABLES.flatMap(([name, table]) => [...stringsIn(table[TRANSLATIONS][language], name)]);

Deno.test("each of our own words is in every language", () => {
  for (const [name, table] of TABLES) assert.ok(TRANSLATIONS in table, `${name} is not translated`);
  const paths = (language: Language) => stringsOf(language).map(([path]) => path).sort();
  for (const language of LANGUAGES) {
    assert.deepEqual(paths(language), paths("en"), language);
    for (const key of SETTING_KEYS) {
      assert.equal(valueNames(key, language).filter(Boolean).length, SETTINGS[key].values.length);
    }
  }
});

Deno.test("they keep to their cartridge's font, and their lines to the talk box", () => {
  const faults = LANGUAGES.flatMap((language) =>
    stringsOf(language).flatMap(([path, words]) => {
      const tiles = splitCharacters(words, language);
      const lacks = tiles.filter((tile) =>
        !charmapOf(language).codes.has(tile) && !(tile in SYMBOLS)
      );
      const isTooLong = /\.\d$/.test(path) && tiles.length > LINE_TILES;
      return lacks.length > 0 || isTooLong ? `${language} ${path}: ${words} ${lacks}` : [];
    })
  );
  assert.deepEqual(faults, []);
});
