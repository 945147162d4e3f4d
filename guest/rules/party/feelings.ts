/** How the partner's happiness and mood change. In a game without one, nothing here has an effect. */

import type { Rng } from "../../base/rng.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "./creature.ts";
import { MEDICINES } from "./medicine.ts";
import { CALM_MOOD, hasPartner, isPartner, type PartnerOwner } from "./partner.ts";

/**
 * In the order of `HappinessChangeTable`: the change to a happiness below 100, below 200 and above,
 * and the mood that it brings at least, or at most. Its last row is for a trade by cable.
 */
export const CAUSES = {
  level: { changes: [5, 3, 2], mood: 0x8a },
  medicine: { changes: [5, 3, 2], mood: 0x83 },
  battleItem: { changes: [1, 1, 0], mood: CALM_MOOD },
  gymLeader: { changes: [3, 2, 1], mood: CALM_MOOD },
  machine: { changes: [1, 1, 0], mood: 0x94 },
  walk: { changes: [2, 1, 1], mood: CALM_MOOD },
  deposit: { changes: [-3, -3, -5], mood: 0x62 },
  faint: { changes: [-1, -1, -1], mood: 0x6c },
  poison: { changes: [-5, -5, -10], mood: 0x62 },
  outmatched: { changes: [-5, -5, -10], mood: 0x6c },
} as const;
export type Cause = keyof typeof CAUSES;

/** The mood that comes with each impression, which lasts for as many steps as that is from calm. */
const IMPRESSED_MOODS = { catch: 0x85, fishing: 0x81, stone: 0x82, move: 0x85 };
const MOOD_AFTER_WIN = 0x82;
const STEPS_PER_WALK = 256;
const BAND = 100;

/**
 * `ModifyPikachuHappiness`, if it is the partner that this has happened to. With no `creature`, it
 * only has to be with the player.
 */
export function feel(
  battleData: BattleData,
  player: PartnerOwner,
  cause: Cause,
  creature?: Creature,
): void {
  if (!(creature ? isPartner(battleData, player, creature) : hasPartner(battleData, player))) {
    return;
  }
  const { partner } = player;
  const { changes, mood } = CAUSES[cause];
  const happiness = partner.happiness + changes[partner.happiness / BAND | 0];
  partner.happiness = Math.max(0, Math.min(0xff, happiness));
  if (mood < CALM_MOOD) partner.mood = Math.min(partner.mood, mood);
  if (mood > CALM_MOOD && partner.impression === "none") {
    partner.mood = Math.max(partner.mood, mood);
  }
}

/** It need not be in the party. */
export function impress(
  battleData: BattleData,
  { partner }: PartnerOwner,
  impression: keyof typeof IMPRESSED_MOODS,
): void {
  if (!battleData.partner) return;
  partner.impression = impression;
  partner.mood = IMPRESSED_MOODS[impression];
}

/** `UpdatePikachuHappinessAndMood`, for the `count`th step since a warp or a battle. */
export function feelStep(
  battleData: BattleData,
  player: PartnerOwner,
  count: number,
  rng: Rng,
): void {
  const { partner } = player;
  if (!battleData.partner || player.party.length === 0) return;
  if (count % STEPS_PER_WALK === 0 && rng.byte() & 1) feel(battleData, player, "walk");
  if (partner.mood !== CALM_MOOD) partner.mood += partner.mood < CALM_MOOD ? 1 : -1;
  if (partner.mood === CALM_MOOD) partner.impression = "none";
}

/** `UpdatePikachuMoodAfterBattle`. */
export function feelWin(battleData: BattleData, player: PartnerOwner): void {
  const { partner } = player;
  if (hasPartner(battleData, player)) partner.mood = Math.max(partner.mood, MOOD_AFTER_WIN);
}

/**
 * Before an item of medicine or a vitamin is given. GLITCH: it is pleased even by one that is no use,
 * and only by those numbered up to Calcium.
 */
export function feelMedicine(
  battleData: BattleData,
  player: PartnerOwner,
  creature: Creature,
  item: number,
): void {
  if (!isPartner(battleData, player, creature)) return;
  if (item <= (battleData.find("item", "CALCIUM") ?? item)) {
    feel(battleData, player, "medicine", creature);
  }
  const isRevived = creature.hp === 0 && MEDICINES[battleData.item(item).name]?.kind === "revive";
  if (isRevived) player.partner.entrance = "underfootFacingDown";
}

export function feelNewMove(
  battleData: BattleData,
  player: PartnerOwner,
  creature: Creature,
  move: number,
): void {
  if (!isPartner(battleData, player, creature)) return;
  if (battleData.partner!.favouriteMoves.includes(battleData.move(move).name)) {
    impress(battleData, player, "move");
  }
}
