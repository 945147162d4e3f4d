/** A save continues only in its own game and language: its flags and pointers are that ROM's. */

import { LANGUAGE_NAMES } from "../../../schema/languages.ts";
import { ReleaseRecord } from "../../../schema/records/release.ts";
import { RELEASE_IDS, RELEASES } from "../../../schema/releases.ts";
import { AT, NO_ROM } from "../../../schema/save/layout.ts";
import { continuersOf } from "../../../schema/save/makers.ts";
import type { GameData } from "../../data/game-data.ts";
import { refusal, type SaveFault } from "./fault.ts";
import type { FaultWords } from "./fault-words.ts";

const PACK_NAMES = { "red-blue": "Red or Blue", yellow: "Yellow" };

/** Throws `SaveFault` if the save is recognisably another release's. */
export function checkMaker(image: Uint8Array, data: GameData): void {
  const { saveLayout } = data.optional("release", 0, ReleaseRecord)!;
  const ours = RELEASE_IDS.map((id) => RELEASES[id]).find((one) => one.saveLayout === saveLayout);
  const isDemos = image[AT.wCurMapDataPtr] === NO_ROM && image[AT.wCurMapDataPtr + 1] === NO_ROM;
  if (!ours && isDemos) return;
  if (!ours) throw foreign("a real cartridge, and this is the demo", (it) => it.makers.cartridge);
  if (isDemos) throw foreign("the demo cartridge", (words) => words.makers.demo);

  const theirs = continuersOf(image).map((id) => RELEASES[id]);
  if (theirs.some((one) => one.saveLayout === saveLayout)) return;
  const [{ pack }] = theirs;
  if (pack !== ours.pack) {
    const maker = `${PACK_NAMES[pack]}, and this is ${PACK_NAMES[ours.pack]}`;
    throw foreign(maker, (words) => words.makers[pack]);
  }
  const languages = [...new Set(theirs.map(({ language }) => language))];
  const names = languages.map((language) => LANGUAGE_NAMES[language]).join(" or ");
  throw foreign(
    `the ${names} cartridge, and this is the ${LANGUAGE_NAMES[ours.language]} one`,
    (words) => languages.length > 1 ? words.makers.unknown : words.languages[languages[0]],
  );
}

function foreign(maker: string, line: (words: FaultWords) => string): SaveFault {
  const lines = (words: FaultWords) => words.from(line(words));
  return refusal("foreign", `was made with ${maker}`, lines, "cartridge");
}
