/** What the player is told and shown, in a form that both engines can give. */

import { MEDICINES } from "../../../guest/rules/party/medicine.ts";
import type { Player } from "../../../guest/rules/party/player.ts";
import { decodeCharacters } from "../../../schema/charmap.ts";
import { FIRST_GLYPH } from "../../../schema/records/text.ts";
import { parseText } from "../../../schema/text.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import type { BattleEvent } from "../../../guest/rules/battle/events.ts";
import { characters, language } from "../reference.ts";

export const MEDICINE_TEXTS: readonly string[] = [
  "PotionText",
  "ReviveText",
  ...Object.values(MEDICINES).flatMap((medicine) =>
    medicine?.kind === "cure" ? [medicine.text] : []
  ),
];
/** The cartridge says these from within menus that are stubbed. */
const UNHEARD = new Set(["DoYouWantToNicknameText", ...MEDICINE_TEXTS]);

const IN_TEXT = 0x02;
const [TOSS, POOF] = [0xc1, 0xc3];
const BALL_ENDS: Record<number, string> = {
  0x10: "dodged 0",
  0x20: "missed 0",
  0x61: "broke 1",
  0x62: "broke 2",
  0x63: "broke 3",
  0x43: "caught 3",
};

/** Our events, as the letters that they print, with their animations in angle brackets. */
export function transcribe(
  events: readonly BattleEvent[],
  texts: Record<string, string>,
  owner: Player,
): string {
  return events.map((event) => {
    if (event.kind === "animation") return `<${event.side} ${event.id}>`;
    if (event.kind === "ball") return `<ball ${event.end} ${event.shakes}>`;
    if (!("labels" in event) || UNHEARD.has(event.labels[0])) return "";
    const values: typeof event.values = {
      ...event.values,
      player: owner.playerName,
      rival: owner.rivalName,
    };
    return event.labels.flatMap((label) => parseText(texts[label], language)).map((token) => {
      if (token.kind === "glyphs") return decodeCharacters(token.codes, language);
      const value = values["label" in token ? token.label : token.kind] ?? [];
      return typeof value === "number" ? value : decodeCharacters(value, language);
    }).join("");
  }).join("");
}

/** Listens to the cartridge. The function returned gives what has passed since it was last called. */
export function transcribeCartridge(cartridge: Cartridge): () => string {
  let heard = "";
  let lastTile = 0;
  const flags = cartridge.place("wLetterPrintingDelayFlags");
  const etherMenu = cartridge.place("RestorePPWhichTechniqueText").address;
  const inText = () => cartridge.read(flags) & IN_TEXT;
  cartridge.onExecute("PrintText", () => {
    const inEtherMenu =
      cartridge.read("hLoadedROMBank") === cartridge.place("ItemUsePPRestore").bank;
    if (inEtherMenu && cartridge.register("hl") === etherMenu) cartridge.returnNow();
  });
  // Takes each run of letters at once, and leaves the commands between them to the cartridge.
  cartridge.onExecute("PlaceNextChar", () => {
    const text = { bank: cartridge.read("hLoadedROMBank"), address: cartridge.register("de") };
    const tile = cartridge.register("hl");
    const letters = [];
    for (let code; (code = cartridge.read(text, letters.length)) >= FIRST_GLYPH;) {
      letters.push(code);
    }
    if (letters.length === 0) return;
    // The mark after a move's name is printed twice, in the same place.
    if (inText() && !(letters.length === 1 && tile === lastTile)) {
      heard += decodeCharacters(letters, language);
    }
    lastTile = tile + letters.length - 1;
    cartridge.setRegister("de", text.address + letters.length);
    cartridge.setRegister("hl", tile + letters.length);
  });
  // Only the digits of money come this way.
  cartridge.onExecute("PrintLetterDelay", () => {
    if (inText()) heard += characters.get(cartridge.read(cartridge.register("hl") - 1));
    cartridge.returnNow();
  });
  cartridge.onExecute("PrintNumber", () => {
    const bytes = cartridge.readBytes(cartridge.register("de"), cartridge.register("b") & 0x0f);
    if (inText()) heard += bytes.reduce((number, byte) => number << 8 | byte);
    cartridge.returnNow();
  });
  cartridge.onExecute("MoveAnimation", () => {
    const id = cartridge.read("wAnimationID");
    if (id === TOSS) {
      const isWild = cartridge.read("wIsInBattle") === 1;
      heard += `<ball ${isWild ? BALL_ENDS[cartridge.read("wPokeBallAnimData")] : "blocked 0"}>`;
    } else if (id !== POOF) heard += `<${cartridge.read("hWhoseTurn") ? "enemy" : "player"} ${id}>`;
  });
  return () => [heard, heard = ""][0];
}
