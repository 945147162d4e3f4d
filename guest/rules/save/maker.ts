/** A save continues only on a cartridge of its own language: its pointers lead into that ROM. */

import { LANGUAGE_NAMES } from "../../../schema/languages.ts";
import { RELEASES } from "../../../schema/releases.ts";
import { AT } from "../../../schema/save/layout.ts";
import { makersOf } from "../../../schema/save/makers.ts";
import type { GameData } from "../../data/game-data.ts";
import { refusal } from "./fault.ts";
import type { FaultWords } from "./fault-words.ts";
import { describes } from "./whereabouts.ts";

/** A header starts with the tileset, the height and the width. */
const SHAPE_BYTES = 3;
const [FIRST_ROM_PAGE, LAST_ROM_PAGE] = [0x40, 0x7f];

/** Throws `SaveFault` if the save's pointers show another release. Its map must be one of ours. */
export function checkMaker(image: Uint8Array, data: GameData): void {
  const page = image[AT.wCurMapDataPtr + 1];
  // The demo has no ROM, and some editors leave the pointers blank.
  if (page < FIRST_ROM_PAGE || page > LAST_ROM_PAGE) return;
  const languages = [...new Set(makersOf(image).map((id) => RELEASES[id].language))];
  if (languages.includes(data.language)) return;
  if (languages.length > 0) {
    const names = languages.map((language) => LANGUAGE_NAMES[language]).join(" or ");
    const problem = `was made with the ${names} cartridge, and this is the ${
      LANGUAGE_NAMES[data.language]
    } one`;
    const lines = (words: FaultWords) =>
      words.from(languages.length > 1 ? words.makers.unknown : words.languages[languages[0]]);
    throw refusal("foreign", problem, lines, "cartridge");
  }
  const state = data.mapState(image[AT.wCurMap]);
  const isThisMap = state.bytes.subarray(0, SHAPE_BYTES)
    .every((byte, at) => image[AT.wCurMapHeader + at] === byte);
  if (!isThisMap || describes(image, state)) return;
  const problem = "was made with a cartridge in another language, or with a changed game";
  throw refusal("foreign", problem, ({ from, makers }) => from(makers.unknown), "emulator");
}
