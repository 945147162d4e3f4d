/** What experience and a new level do to a creature. */

import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "./creature.ts";
import { calculateStats, STAT_NAMES, type Stats } from "./stats.ts";
import { experienceAt, THREE_BYTES } from "./experience-curve.ts";

export const HIGHEST_LEVEL = 100;

/** The level that a Rare Candy gives. GLITCH: only 100 itself is a limit, and 0 follows 255. */
export function nextLevel(
  battleData: BattleData,
  { species, level }: Creature,
): number | undefined {
  return level !== HIGHEST_LEVEL && battleData.hasSpecies(species) ? level + 1 & 0xff : undefined;
}

/** Adds points and stat experience, each up to its limit. The level is the caller's to raise. */
export function addExperience(
  battleData: BattleData,
  creature: Creature,
  points: number,
  effort: Stats,
): void {
  for (const stat of STAT_NAMES) {
    creature.statExperience[stat] = Math.min(0xffff, creature.statExperience[stat] + effort[stat]);
  }
  const most = experienceAt(battleData.species(creature.species), HIGHEST_LEVEL);
  const wraps = !battleData.hasPatch("scaledExperience");
  const sum = creature.experience + points;
  creature.experience = Math.min(most, wraps ? sum & THREE_BYTES : sum);
}

/** Works the stats out again after a change of level or species. HP rises as its maximum does. */
export function refreshStats(battleData: BattleData, creature: Creature): void {
  const { species, level, dvs, statExperience, stats: before } = creature;
  creature.stats = calculateStats(battleData.species(species), level, dvs, statExperience);
  // A fall in level, as from over 100, leaves it standing.
  const least = Math.min(1, creature.hp);
  creature.hp = Math.max(least, Math.min(0xffff, creature.hp + creature.stats.hp - before.hp));
}
