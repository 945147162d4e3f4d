/** Moves, their types, and the type chart. */

import type { ElementalType, Matchup, Move } from "../../schema/gen/move.ts";
import { nameOf, namesOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";

const MOVE_COUNT = 165;
const MACHINE_COUNT = 55;
const FIRST_SPECIAL_TYPE = 20;

/** The moves of TM01 to TM50, then of HM01 to HM05. */
export function machineMoves(rom: Rom): string[] {
  return rom.at("TechnicalMachines").bytes(MACHINE_COUNT).map((move) => nameOf("moves", move));
}

export function importMoves(rom: Rom): Move[] {
  const [table, names] = [rom.at("Moves"), rom.at("MoveNames")];
  const highCritical = rom.at("HighCriticalMoves").bytesUntil(0xff);
  return table.times(MOVE_COUNT, () => {
    const [id, effect, power, type, accuracy, pp] = table.bytes(6);
    return {
      id,
      name: nameOf("moves", id),
      displayName: readString(rom, names),
      effect: nameOf("effects", effect),
      power,
      type: nameOf("types", type),
      accuracy,
      pp,
      highCritical: highCritical.includes(id),
    };
  });
}

export function importTypes(rom: Rom): ElementalType[] {
  return namesOf("types").map(([id, name]) => ({
    id,
    name,
    displayName: readString(rom, rom.at("TypeNames").skip(id * 2).pointer()),
    special: id >= FIRST_SPECIAL_TYPE,
  }));
}

export function importMatchups(rom: Rom): Matchup[] {
  return rom.at("TypeEffects").rows(3).map(([attacker, defender, tenths]) => ({
    attacker: nameOf("types", attacker),
    defender: nameOf("types", defender),
    tenths,
  }));
}
