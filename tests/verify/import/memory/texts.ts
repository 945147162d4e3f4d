/** Every text, printed by the cartridge: each glyph with its row, each wait, sound and variable. */

import { DIPLOMA_TILE, STRAY_TILE } from "../../../../importer/text/decode.ts";
import { STRING_END } from "../../../../schema/charmap.ts";
import { parseText } from "../../../../schema/text.ts";
import { language } from "../../reference.ts";
import { addressOf, glyphsOf, idOf, inMemory, labels, names, type Probe } from "./probe.ts";

const SCREEN = addressOf("wTileMap");
const ARROW = SCREEN + 16 * 20 + 18;
const ROWS = { line: 16, cont: 16, scroll: 16, para: 14, page: 11 };
const NAMES = { player: "wPlayerName", rival: "wRivalName", user: "wBattleMonNick" };
const LAST_TEXT_COMMAND = 0x17;

const soundIds = new Map(
  [...labels.entries()].filter(([label]) => names.song(label))
    .map(([label, { address }]) => [names.song(label)!, (address - 0x4000) / 3]),
);

/** Hooks the routines that a text ends up in. The log fills as the cartridge prints. */
export function transcribe(probe: Probe): string[] {
  const log: string[] = [];
  const register = (name: "a" | "b" | "c" | "de" | "hl") => probe.register(name);
  const glyph = (at: number, code: number) => log.push(`${Math.floor((at - SCREEN) / 20)}:${code}`);
  // A string in RAM is noted and left empty, so that a glyph's row does not depend on its length.
  probe.on("PlaceString", () => {
    if (register("de") < 0x8000) return;
    log.push(`string ${register("de")}`);
    probe.write(register("de"), STRING_END);
  });
  probe.stub("PrintLetterDelay", () => {
    const code = probe.read(register("hl") - 1);
    if (code !== STRAY_TILE && code !== DIPLOMA_TILE) glyph(register("hl") - 1, code);
  });
  probe.on("PlaceDexEnd", () => glyph(register("hl"), glyphsOf(".")[0]));
  probe.stub("PrintNumber", () => {
    log.push(`number ${register("de")} ${register("b") & 15} ${register("c")}`);
  });
  probe.stub("PrintBCDNumber", () => log.push(`bcd ${register("de")} ${register("c") - 0xc0}`));
  probe.stub("ManualTextScroll", () => {
    log.push(probe.read(ARROW) === glyphsOf("▼")[0] ? "prompt" : "wait");
  });
  probe.on("ClearScreenArea", () => log.push("clear"));
  probe.stub("ScrollTextUpOneLine", () => log.push("scroll"));
  probe.on("TextCommand_PAUSE", () => log.push("pause"));
  probe.stub("PlaySound", () => log.push(`sound ${register("a")}`));
  probe.stub("PlayCry", () => log.push(`cry ${register("a")}`));
  probe.on("TextCommand_START_ASM", () => {
    log.push("script");
    const end = addressOf("DoneText.stop");
    probe.write(probe.register("sp"), [end & 0xff, end >> 8]);
    probe.setRegister("pc", addressOf("TextCommand_PAUSE.done") + 1); // pop hl, and go on there
  });
  for (const wait of ["DelayFrames", "WaitForSoundToFinish"]) probe.stub(wait);
  probe.set({ hWhoseTurn: 0 });
  return log;
}

/** The log that printing `text` from column 1 of `row` should leave. */
export function expectedTranscript(text: string, row: number, enemy: string) {
  let column = 1;
  const glyphs = (codes: number[]) =>
    codes.map((code) => `${row + Math.floor(column++ / 20)}:${code}`);
  return parseText(text, language).flatMap((token): string[] => {
    if (token.kind in ROWS || token.kind === "next") {
      [row, column] = [ROWS[token.kind as keyof typeof ROWS] ?? row + 2, 1];
    }
    switch (token.kind) {
      case "glyphs":
        return glyphs(token.codes);
      case "line":
      case "next":
        return [];
      case "cont":
        return ["prompt", "scroll", "scroll"];
      case "scroll":
        return ["scroll", "scroll"];
      case "para":
      case "page":
        return ["prompt", "clear"];
      case "player":
      case "rival":
      case "user":
        return [`string ${addressOf(NAMES[token.kind])}`];
      case "target": {
        const [words, name] = [glyphs(glyphsOf(enemy)), `string ${addressOf("wEnemyMonNick")}`];
        return enemy.startsWith(" ") ? [name, ...words] : [...words, name];
      }
      case "string":
        return [`string ${addressOf(token.label)}`];
      case "number":
        return [`number ${addressOf(token.label)} ${token.bytes} ${token.digits}`];
      case "bcd":
        return [`bcd ${addressOf(token.label)} ${token.bytes}`];
      case "sound":
        return [`sound ${soundIds.get(token.name)}`];
      case "cry":
        return [`cry ${idOf("species", token.name)}`];
      default:
        return [token.kind];
    }
  });
}

export const textCheck = inMemory("texts", "as printed", (probe, [label]) => {
  const { bank, address: start } = labels.get(label);
  // The Spanish mart's menu starts after its label; `./run verify items` compares that screen.
  const address = start + Number(label === "BuySellQuitText" && probe.read(label) === STRING_END);
  const log = transcribe(probe);
  const [routine, registers] = probe.read(label) <= LAST_TEXT_COMMAND && label !== "DiplomaText"
    ? ["TextCommandProcessor", { hl: address, bc: SCREEN + 1 }]
    : ["PlaceString", { de: address, hl: SCREEN + 1 }];
  probe.ask({ bank, address: addressOf(routine) }, registers);
  return log;
}, ([, text], { texts }) => expectedTranscript(text, 0, texts.EnemyText));
