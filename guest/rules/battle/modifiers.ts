/** What stages, badges, burns and paralysis do to a fighter's stats. */

import { BADGES } from "../party/player.ts";
import { HIGHEST_STAT } from "../party/stats.ts";
import { STATUS } from "../party/status.ts";
import type { Fighter } from "./fighter.ts";

export const HIGHEST_STAGE = 6;
export const STAGED_STATS = ["attack", "defense", "speed", "special"] as const;

const STAGE_HUNDREDTHS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

/** A value at a stage. It is at least 1. */
export function atStage(value: number, stage: number): number {
  return Math.max(1, value * STAGE_HUNDREDTHS[stage + HIGHEST_STAGE] / 100 | 0);
}

/** GLITCH: the Thunder Badge raises Defense and the Soul Badge Speed, not as their givers say. */
const BOOSTING_BADGES = {
  attack: BADGES.boulder,
  defense: BADGES.thunder,
  speed: BADGES.soul,
  special: BADGES.volcano,
};

/** `ApplyBadgeStatBoosts`: an eighth more, on top of whatever the stat is now. */
export function boostByBadges({ stats }: Fighter, badges: number): void {
  for (const stat of STAGED_STATS) {
    if (badges & BOOSTING_BADGES[stat]) {
      stats[stat] = Math.min(HIGHEST_STAT, stats[stat] + (stats[stat] >> 3));
    }
  }
}

/** `ApplyBurnAndParalysisPenalties`, also on top of whatever the stat is now. */
export function weakenByStatus({ stats, status }: Fighter): void {
  if (status & STATUS.paralysis) stats.speed = Math.max(1, stats.speed >> 2);
  if (status & STATUS.burn) stats.attack = Math.max(1, stats.attack >> 1);
}
