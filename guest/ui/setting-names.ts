import type { Language } from "../../schema/languages.ts";
import { type Setting, type SettingKey, SETTINGS } from "../../schema/settings.ts";
import { language, TRANSLATIONS } from "../data/language.ts";
import { type NamedValue, SETTING_WORDS, VALUE_WORDS } from "./words/settings.ts";

export function settingTitle(key: SettingKey, spoken: Language): string {
  return SETTING_WORDS[TRANSLATIONS][spoken][key].title;
}

/** What the menus call each of a setting's values. */
export function valueNames(key: SettingKey, spoken = language()): readonly string[] {
  const { values }: Setting = SETTINGS[key];
  const words = VALUE_WORDS[TRANSLATIONS][spoken];
  return SETTING_WORDS[TRANSLATIONS][spoken][key].values ?? values.map((value) => {
    if (typeof value === "number") return String(value);
    return typeof value === "boolean" ? value ? words.on : words.off : words[value as NamedValue];
  });
}
