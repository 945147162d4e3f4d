/** What can be told of a save without its cartridge. */

import { imageIn } from "../../guest/rules/save/mod.ts";
import { decodeCharacters, STRING_END } from "../../schema/charmap.ts";
import type { Language } from "../../schema/languages.ts";
import { AT, NO_ROM } from "../../schema/save/layout.ts";
import { continuersOf } from "../../schema/save/makers.ts";

const NAME_LETTERS = 10;

/** Throws `SaveFault` on a file that no cartridge would load. */
export function summaryOf(file: Uint8Array, language: Language = "en") {
  const image = imageIn(file);
  const name = image.subarray(AT.wPlayerName, AT.wPlayerName + NAME_LETTERS);
  const [hours, , minutes, seconds] = image.subarray(AT.wPlayTimeHours);
  return {
    name: decodeCharacters(name.subarray(0, [...name, STRING_END].indexOf(STRING_END)), language),
    playerId: image[AT.wPlayerID] << 8 | image[AT.wPlayerID + 1],
    badges: image[AT.wObtainedBadges].toString(2).replaceAll("0", "").length,
    playTime: { hours, minutes, seconds },
    map: image[AT.wCurMap],
    continuers: continuersOf(image),
    isDemo: image[AT.wCurMapDataPtr] === NO_ROM && image[AT.wCurMapDataPtr + 1] === NO_ROM,
  };
}

export function isSave(file: Uint8Array): boolean {
  try {
    return Boolean(imageIn(file));
  } catch {
    return false;
  }
}
