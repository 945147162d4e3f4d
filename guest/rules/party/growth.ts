/** Experience and levels. */

import type { SpeciesRecord } from "../../../schema/records/species.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "./creature.ts";
import { calculateStats, STAT_NAMES, type Stats } from "./stats.ts";

export const HIGHEST_LEVEL = 100;
const THREE_BYTES = 0xffffff;

/** `CalcExperience`. GLITCH: one growth rate is negative at level 1, and wraps to millions. */
export function experienceAt(species: SpeciesRecord, level: number): number {
  const { cubicTimes, cubicOver, square, linear, constant } = species;
  const cubic = level * level * level * cubicTimes / cubicOver | 0;
  return cubic + square * level * level + linear * level - constant & THREE_BYTES;
}

/**
 * `CalcLevelFromExperience`, which does not stop at 100. A placeholder keeps its level, and so does
 * one with more experience than any level needs, over which the cartridge hangs.
 */
export function levelOf(
  battleData: BattleData,
  { species: id, level: kept, experience }: Pick<Creature, "species" | "level" | "experience">,
): number {
  if (!battleData.hasSpecies(id)) return kept;
  const species = battleData.species(id);
  for (let next = 2; next <= 0xff; next++) {
    if (experienceAt(species, next) > experience) return next - 1;
  }
  return kept;
}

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
  creature.experience = Math.min(most, creature.experience + points & THREE_BYTES);
}

/** Works the stats out again after a change of level or species. HP rises as its maximum does. */
export function refreshStats(battleData: BattleData, creature: Creature): void {
  const { species, level, dvs, statExperience, stats: before } = creature;
  creature.stats = calculateStats(battleData.species(species), level, dvs, statExperience);
  // A fall in level, as from over 100, leaves it standing.
  const least = Math.min(1, creature.hp);
  creature.hp = Math.max(least, Math.min(0xffff, creature.hp + creature.stats.hp - before.hp));
}
