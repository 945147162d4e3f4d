/** Tells the cartridge's routines that only do the usual from those that need a script of ours. */

import { labelsOf } from "../../../../importer/manifest/mod.ts";
import { type Cursor, Rom } from "../../../../importer/rom.ts";
import type { GameMap } from "../../../../schema/gen/map.ts";
import { rom as bytes, version } from "../../reference.ts";

const rom = new Rom(bytes, labelsOf(version), version);

const [CALL, JUMP, RETURN] = [0xcd, 0xc3, 0xc9];
/** Loads of `hl` and `de`, and of `a` from and to memory. Each has a word after it. */
const [LOAD_HL, LOAD_DE, LOAD_A, STORE_A] = [0x21, 0x11, 0xfa, 0xea];
const LOAD_B = 0x06;
const SCRIPT_POINTER = 7;
/** They choose who draws a text's box, or listen to the link cable. */
const ROUTINE_CALLS = [
  "EnableAutoTextBoxDrawing",
  "DisableAutoTextBoxDrawing",
  "Serial_TryEstablishingExternallyClockedConnection",
];
/** Several of Yellow's signs jump here, to make their far call. */
const SHARED_ENDING = "ViridianForestSign_Common";
const TRAINER_STAGES = [
  "CheckFightingMapTrainers",
  "DisplayEnemyTrainerTextAndStartBattle",
  "EndTrainerBattle",
];

/** The routines that straight code calls, in any bank, or nothing if it does more than load and call. */
function callsOf(code: Cursor): { calls: string[]; table?: Cursor } | undefined {
  const found: { calls: string[]; table?: Cursor } = { calls: [] };
  const far = { bank: 0, address: 0 };
  for (let opcode = code.byte(); opcode !== RETURN; opcode = code.byte()) {
    if (opcode === LOAD_B) {
      far.bank = code.byte();
      continue;
    }
    if (![CALL, JUMP, LOAD_HL, LOAD_DE, LOAD_A, STORE_A].includes(opcode)) return;
    const operand = code.pointer();
    if (opcode === LOAD_DE) found.table = operand;
    if (opcode === LOAD_HL) far.address = operand.address;
    if (opcode !== CALL && opcode !== JUMP) continue;
    const routine = rom.labelAt(operand);
    if (routine === SHARED_ENDING) {
      code = operand;
      continue;
    }
    found.calls.push(...routine === "Bankswitch" && callsOf(rom.at(far))?.calls || [routine]);
    if (opcode === JUMP) break;
  }
  return found;
}

/** Whether a text that is code only prints one text. */
export function onlyPrints(label: string): boolean {
  return callsOf(rom.at(label).skip(1))?.calls.join() === "PrintText,TextScriptEnd";
}

/** Whether a map's script only lets its texts open and its trainers look. */
export function hasPlainScript({ raw }: GameMap): boolean {
  const [low, high] = raw!.header.slice(SCRIPT_POINTER);
  const found = callsOf(rom.at({ bank: raw!.bank, address: high << 8 | low }));
  const { table } = found ?? {};
  const stages = table?.times(rom.extent(table) / 2, () => rom.labelAt(table.pointer()));
  return !!found && found.calls.every((call) =>
    ROUTINE_CALLS.includes(call) ||
    call === "ExecuteCurMapScriptInTable" && stages?.join() === TRAINER_STAGES.join()
  );
}
