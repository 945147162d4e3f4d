import type { Language } from "../../schema/languages.ts";

/** By their English. */
export type PageWords = Readonly<Record<string, Readonly<Record<Exclude<Language, "en">, string>>>>;
