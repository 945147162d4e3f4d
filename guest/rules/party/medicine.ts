/** What medicine does to one of the party, in a battle or out of one. */

import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "./creature.ts";
import { mostPp, PP_BITS, setPp } from "./moves.ts";
import { HIGHEST_STAT } from "./stats.ts";
import { STATUS } from "./status.ts";

const ANY_STATUS = 0xff;
const ALL_PP = PP_BITS;

export type Medicine =
  | { readonly kind: "cure"; readonly statuses: number; readonly text: string }
  | { readonly kind: "potion"; readonly hp: number; readonly cures?: boolean }
  /** To one part in `parts` of its health. */
  | { readonly kind: "revive"; readonly parts: number }
  /** An ether is for one move, and an elixir for all. */
  | { readonly kind: "ether" | "elixir"; readonly pp: number };

const FULL_HEAL: Medicine = { kind: "cure", statuses: ANY_STATUS, text: "FullHealText" };

/** By the item's name. */
export const MEDICINES: Readonly<Record<string, Medicine | undefined>> = {
  ANTIDOTE: { kind: "cure", statuses: STATUS.poison, text: "AntidoteText" },
  BURN_HEAL: { kind: "cure", statuses: STATUS.burn, text: "BurnHealText" },
  ICE_HEAL: { kind: "cure", statuses: STATUS.freeze, text: "IceHealText" },
  AWAKENING: { kind: "cure", statuses: STATUS.sleep, text: "AwakeningText" },
  PARLYZ_HEAL: { kind: "cure", statuses: STATUS.paralysis, text: "ParlyzHealText" },
  FULL_HEAL,
  POTION: { kind: "potion", hp: 20 },
  SUPER_POTION: { kind: "potion", hp: 50 },
  HYPER_POTION: { kind: "potion", hp: 200 },
  MAX_POTION: { kind: "potion", hp: HIGHEST_STAT },
  FULL_RESTORE: { kind: "potion", hp: HIGHEST_STAT, cures: true },
  FRESH_WATER: { kind: "potion", hp: 50 },
  SODA_POP: { kind: "potion", hp: 60 },
  LEMONADE: { kind: "potion", hp: 80 },
  REVIVE: { kind: "revive", parts: 2 },
  MAX_REVIVE: { kind: "revive", parts: 1 },
  ETHER: { kind: "ether", pp: 10 },
  MAX_ETHER: { kind: "ether", pp: ALL_PP },
  ELIXER: { kind: "elixir", pp: 10 },
  MAX_ELIXER: { kind: "elixir", pp: ALL_PP },
};

/** What a medicine restored, and the label of the text that says so. */
export interface Remedy {
  readonly restored: "status" | "hp" | "pp";
  readonly text: string;
}

/** `ItemUseMedicine` and `ItemUsePPRestore`. Returns nothing, and does nothing, if it is no use. */
export function administer(
  battleData: BattleData,
  medicine: Medicine,
  creature: Creature,
  moveSlot = 0,
): Remedy | undefined {
  const { hp, stats: { hp: most } } = creature;
  switch (medicine.kind) {
    case "cure":
      if (!(creature.status & medicine.statuses)) return;
      creature.status = 0;
      return { restored: "status", text: medicine.text };
    case "potion":
      if (hp === 0) return;
      if (hp >= most) {
        return medicine.cures ? administer(battleData, FULL_HEAL, creature) : undefined;
      }
      creature.hp = Math.min(most, hp + medicine.hp);
      if (medicine.cures) creature.status = 0;
      return { restored: "hp", text: "PotionText" };
    case "revive":
      if (hp > 0) return;
      creature.hp = most / medicine.parts | 0;
      return { restored: "hp", text: "ReviveText" };
    case "ether":
    case "elixir": {
      const slots = medicine.kind === "ether" ? [moveSlot] : [0, 1, 2, 3];
      const restored = slots.filter((slot) => restorePp(battleData, creature, slot, medicine.pp));
      return restored.length > 0 ? { restored: "pp", text: "PPRestoredText" } : undefined;
    }
  }
}

function restorePp(
  battleData: BattleData,
  creature: Creature,
  slot: number,
  points: number,
): boolean {
  const most = mostPp(battleData, creature, slot);
  const byte = creature.pp[slot];
  // GLITCH: a full restorer never finds a move with PP Ups full, and is wasted on it.
  if (
    !battleData.hasMove(creature.moves[slot]) ||
    (points === ALL_PP ? byte : byte & PP_BITS) === most
  ) {
    return false;
  }
  setPp(creature, slot, Math.min(most, (byte & PP_BITS) + points));
  return true;
}
