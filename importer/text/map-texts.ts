/** What each text id of a map does (`DisplayTextID`). */

import type { MapText } from "../../schema/gen/text.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";
import { TX_START_ASM } from "./decode.ts";
import { firstCall } from "./first-call.ts";
import { textAt } from "./texts.ts";

const TX_SCRIPT_MART = 0xfe;
const SERVICES = {
  0xff: "nurse",
  0xfd: "billsPc",
  0xfc: "playersPc",
  0xf9: "centerPc",
  0xf7: "prizeVendor",
  0xf6: "cableClub",
  0xf5: "vendingMachine",
} as const;

/** The label of the text at a place. A text that opens with code is the first one that it prints. */
function printedLabel(rom: Rom, text: Cursor, textId = 0): string | null {
  if (text.peek() !== TX_START_ASM) {
    return rom.labels.at(text).findLast((label) => textAt(rom, label, text) !== undefined) ?? null;
  }
  const call = firstCall(rom, text.clone().skip(1), textId, ["PrintText"]);
  return call ? printedLabel(rom, call.hl) : null;
}

function readTrainerHeader(rom: Rom, header: Cursor, label: string): MapText {
  const [bit, sight] = header.bytes(2);
  const flag = (header.word() - rom.labels.get("wEventFlags").address) * 8 + bit;
  const [before, after, defeated] = header.times(3, () => {
    const text = header.pointer();
    return printedLabel(rom, text) ?? rom.labelAt(text);
  });
  return { kind: "trainer", label, sightCells: sight >> 4, flag, before, defeated, after };
}

export function readMapText(rom: Rom, text: Cursor, textId: number): MapText {
  const label = rom.labelAt(text);
  const first = text.peek();
  if (first in SERVICES) return { kind: SERVICES[first as keyof typeof SERVICES], label };
  if (first === TX_SCRIPT_MART) {
    const items = text.skip(2).bytesUntil(0xff).map((id) => nameOf("items", id));
    return { kind: "mart", label, items };
  }
  if (label === "PickUpItemText") return { kind: "item", label };
  if (first === TX_START_ASM) {
    const call = firstCall(rom, text.clone().skip(1), textId, ["TalkToTrainer", "PrintText"]);
    if (call?.routine === "TalkToTrainer") return readTrainerHeader(rom, call.hl, label);
  }
  const firstText = printedLabel(rom, text, textId);
  const plain = first !== TX_START_ASM && textAt(rom, label, text)?.endsWith("{script}") === false;
  return plain ? { kind: "plain", label } : { kind: "script", label, firstText };
}

/** The table has no length. It ends at the next label, or at a word that points at none. */
export function readMapTexts(rom: Rom, table: Cursor): MapText[] {
  const entries = table.times(Math.floor(rom.extent(table) / 2), () => table.pointer());
  const end = entries.findIndex((entry) => rom.labels.at(entry).length === 0);
  return entries.slice(0, end < 0 ? undefined : end).map((entry, i) =>
    readMapText(rom, entry, i + 1)
  );
}
