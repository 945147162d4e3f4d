import { decodeCharacters } from "../../schema/charmap.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import type { Cursor, Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";

const [LOAD_A, STORE_AND_STEP, STORE_BYTE] = [0x3e, 0x22, 0x36];
const FIRST_LETTER = 0x80;

/** The first word that the code from here on writes to the screen a letter at a time. */
function spelledByCode(rom: Rom, label: string): string {
  const from = rom.at(label);
  const startsWord = (code: Cursor) =>
    code.byte() === LOAD_A && code.byte() >= FIRST_LETTER && code.byte() === STORE_AND_STEP;
  while (!startsWord(from.clone())) from.skip(1);
  const letters: number[] = [];
  let opcode = from.byte();
  for (; opcode === LOAD_A; opcode = from.skip(1).byte()) letters.push(from.byte());
  if (opcode === STORE_BYTE && from.peek() >= FIRST_LETTER) letters.push(from.byte());
  return decodeCharacters(letters, rom.language);
}

export function importWords(rom: Rom): Gen["words"] {
  const string = (label: string) => readString(rom, rom.at(label));
  const lines = (label: string) => string(label).split("{next}");
  const [yes, no] = lines("TwoOptionMenuStrings.YesNoMenu");
  const [fight, party, item, run] = lines("BattleMenuText").flatMap((line) => line.split(/ +/));
  const [ball, bait, rock, flee] = lines("SafariZoneBattleMenuText").flatMap((line) =>
    line.split(/ {2,}/)
  );
  const [swap, stats] = lines("SwitchStatsCancelText");
  const stages = rom.at("StatModTextStrings");
  const [attack, defense, speed, special, accuracy, evasion] = stages
    .times(6, () => readString(rom, stages));
  return {
    ...{ yes, no, cancel: string("ListMenuCancelText") },
    ...{ fight, party, item, run, ball, bait, rock, flee, switch: swap, stats },
    ...{ attack, defense, speed, special, accuracy, evasion },
    fainted: spelledByCode(rom, "PrintStatusCondition"),
    poison: spelledByCode(rom, "PrintStatusAilment.psn"),
    burn: spelledByCode(rom, "PrintStatusAilment.brn"),
    freeze: spelledByCode(rom, "PrintStatusAilment.frz"),
    paralysis: spelledByCode(rom, "PrintStatusAilment.par"),
    sleep: spelledByCode(rom, "PrintStatusAilment"),
    enemy: string("EnemyText"),
    ghost: spelledByCode(rom, "InitWildBattle.isGhost"),
    teacher: string("DisplayBattleMenu.oldManName"),
  };
}
