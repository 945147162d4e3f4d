/** The languages that cartridges speak, by their ISO 639-1 codes. A pak stores the position. */
export const LANGUAGES = ["en", "de", "fr", "es"] as const;
export type Language = typeof LANGUAGES[number];

/** For the commands' messages, which are in English. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  de: "German",
  fr: "French",
  es: "Spanish",
};

/** A table in each language. The English one gives the shape, so that none can lack an entry. */
export type Translations<Table> =
  & { readonly en: Table }
  & Readonly<Record<Exclude<Language, "en">, NoInfer<Table>>>;
