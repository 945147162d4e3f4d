/** Finds every text of the cartridge among its labels. */

import { STRING_END } from "../../schema/charmap.ts";
import type { Address } from "../manifest/labels.ts";
import type { Rom } from "../rom.ts";
import { isTextBank, NotText, readString, readText, TX_FAR, TX_START_ASM } from "./decode.ts";

/** Strings of the menus that are not named as such, run on into another, or spell plain tiles. */
const MENU_STRINGS = `ContinueText DefaultNamesPlayer DefaultNamesRival LowerCaseAlphabet
  PokemonMenuEntries SafariSteps TrainerInfo_BadgesText UpperCaseAlphabet
  BoxNames BuySellQuitText PlayersPCMenuEntries StatusAilmentText2 VitaminStats
  TypesIDNoOTText DiplomaEmptyText OptionMenuCancelText
  GBPrinter_UpdateStatusMessage.Error2 GBPrinter_UpdateStatusMessage.PressBToCancel
  DiplomaText DiplomaCongrats DiplomaGameFreak DiplomaPlayer TwoOptionMenuStrings.HealCancelMenu`
  .split(/\s+/);

const GYM_NAME = /Gym.*\.(City|Leader)Name$/;
const OPTION_VALUE = /^OptionsMenu_\w+\.(Fast|Mid|Slow|On|Off|Shift|Set)$/;

/** The text at a label, or undefined if the label is code or other data. */
export function textAt(rom: Rom, label: string, place: Address): string | undefined {
  if (place.address >= 0x8000) return undefined;
  const from = rom.at(place);
  // The Spanish label is at the end of an empty string, and its menu points one byte on.
  if (label === "BuySellQuitText" && from.peek() === STRING_END) from.skip(1);
  if (MENU_STRINGS.includes(label) || GYM_NAME.test(label) || OPTION_VALUE.test(label)) {
    return readString(rom, from);
  }
  const first = from.peek();
  const named = /(Text|String)(?!Pointers|_id)/i.test(label.slice(label.indexOf(".") + 1)) &&
    !/^(Japanese|CreditsText_)|TradeFunc$/.test(label);
  if (first === TX_START_ASM || !(isTextBank(rom, place.bank) || first === TX_FAR || named)) return;
  try {
    if (first <= TX_FAR) return readText(rom, from);
    // Menus use bare strings. Code can pass for characters, but hardly up to the next label.
    const text = readString(rom, from);
    const whole = from.address === rom.labels.after(place).address;
    return whole && !text.includes("<$") ? text : undefined;
  } catch (error) {
    if (error instanceof NotText) return undefined;
    throw error;
  }
}

export function importTexts(rom: Rom): Record<string, string> {
  const texts: [string, string][] = [];
  for (const [label, place] of rom.labels.entries()) {
    const text = textAt(rom, label, place);
    if (text !== undefined) texts.push([label, text]);
  }
  return Object.fromEntries(texts.sort(([a], [b]) => a < b ? -1 : 1));
}
