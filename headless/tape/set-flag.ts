/** `--set NAME=VALUE`, as a user writes it. */

import { settingTitle, valueNames } from "../../guest/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { type Setting, SETTING_KEYS, SETTINGS, type Settings } from "../../schema/settings.ts";
import { quoted } from "./words.ts";

const plain = (text: string) => text.toLowerCase().replace(/[\s_]|(?<=[a-z])-/g, "");

/**
 * A name is a setting's key or its title, and a value is itself or what the menu calls it, in either
 * case. The last of two for one setting counts. Throws `InputError` on any other.
 */
export function readSettings(assignments: readonly string[]): Partial<Settings> {
  return Object.fromEntries(assignments.map((assignment) => {
    const [, name, typed] = /^([^=]+)=(.+)$/s.exec(assignment) ?? [];
    if (!name) {
      throw new InputError(`${quoted(assignment)} sets nothing. Write NAME=VALUE, as in run=on.`);
    }
    const key = SETTING_KEYS.find((key) => plain(key) === plain(name)) ??
      SETTING_KEYS.find((key) => plain(settingTitle(key, "en")) === plain(name));
    if (!key) {
      throw new InputError(
        `There is no setting named ${quoted(name)}. There are: ${SETTING_KEYS.join(", ")}.`,
      );
    }
    const { values, spellings }: Setting = SETTINGS[key];
    const usual = spellings ??
      values.map((value) => typeof value === "boolean" ? value ? "on" : "off" : String(value));
    for (const names of [usual, values.map(String), valueNames(key, "en")]) {
      const position = names.map(plain).indexOf(plain(typed));
      if (position >= 0) return [key, values[position]];
    }
    throw new InputError(`${key} cannot be ${quoted(typed)}. Choose one of ${usual.join(", ")}.`);
  }));
}
