/** From a level to experience, and back. */

import type { SpeciesRecord } from "../../../schema/records/species.ts";
import type { BattleData } from "../../data/battle-data.ts";

export const THREE_BYTES = 0xffffff;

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
  { species: id, level: kept, experience }: Record<"species" | "level" | "experience", number>,
): number {
  if (!battleData.hasSpecies(id)) return kept;
  const species = battleData.species(id);
  // Every curve rises from level 2 to 100, so the levels that it has passed need no look.
  const isEarned = kept >= 2 && kept <= 100 && experienceAt(species, kept) <= experience;
  for (let next = isEarned ? kept + 1 : 2; next <= 0xff; next++) {
    if (experienceAt(species, next) > experience) return next - 1;
  }
  return kept;
}
