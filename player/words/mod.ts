/** The page's words, in the first of the browser's languages that it has. They are model-made. */

import { type Language, LANGUAGES } from "../../schema/languages.ts";
import { CONSOLE_WORDS } from "./consoles.ts";
import { CONTROL_WORDS } from "./controls.ts";
import { DOCUMENT_WORDS } from "./document.ts";
import { NOTICE_WORDS } from "./notices.ts";
import { SAVE_WORDS } from "./saves.ts";
import type { PageWords } from "./table.ts";

const WORDS = {
  ...DOCUMENT_WORDS,
  ...NOTICE_WORDS,
  ...CONTROL_WORDS,
  ...SAVE_WORDS,
  ...CONSOLE_WORDS,
};

export const PAGE_WORDS: PageWords = WORDS;

export const PAGE_LANGUAGE: Language = navigator.languages
  .map((tag) => LANGUAGES.find((language) => language === tag.split("-")[0])).find(Boolean) ?? "en";

/** Translates. `{0}` and so on stand for the values. */
export function t(english: keyof typeof WORDS, ...values: unknown[]): string {
  return translated(english).replace(/\{(\d)\}/g, (_, nth) => String(values[nth]));
}

/** For words that may be the same in every language, as `Start` is. */
export function translated(english: string): string {
  if (PAGE_LANGUAGE === "en" || !Object.hasOwn(PAGE_WORDS, english)) return english;
  return PAGE_WORDS[english][PAGE_LANGUAGE];
}

const listing = (type: Intl.ListFormatType) => (names: readonly string[]) =>
  new Intl.ListFormat(PAGE_LANGUAGE === "en" ? "en-GB" : PAGE_LANGUAGE, { type }).format(names);

/** "A, B and C". */
export const allOf = listing("conjunction");
/** "A, B or C". */
export const anyOf = listing("disjunction");
