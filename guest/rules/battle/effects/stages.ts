/** Raising and lowering stats (`StatModifierUpEffect`, `StatModifierDownEffect`). */

import { HIGHEST_STAT } from "../../party/stats.ts";
import { hits } from "../accuracy.ts";
import type { BattleContext } from "../context.ts";
import type { Fighter, StagedStat } from "../fighter.ts";
import { atStage, boostByBadges, HIGHEST_STAGE, weakenByStatus } from "../modifiers.ts";
import type { Effect } from "./effect.ts";

/** Moves a stage and works its stat out afresh. Says whether that did any good. */
function shift(fighter: Fighter, name: StagedStat, by: number): boolean {
  const { stages, stats, unmodified } = fighter;
  const step = Math.sign(by);
  if (stages[name] === step * HIGHEST_STAGE) return false;
  stages[name] = Math.max(-HIGHEST_STAGE, Math.min(HIGHEST_STAGE, stages[name] + by));
  if (name === "accuracy" || name === "evasion") return true;
  if (stats[name] === (by > 0 ? HIGHEST_STAT : 1)) {
    // GLITCH: one stage is taken back, though there may have been two.
    stages[name] -= step;
    return false;
  }
  // GLITCH: the stat sheds its burn or paralysis, and one that is lowered can pass 999.
  const value = atStage(unmodified[name], stages[name]);
  stats[name] = by > 0 ? Math.min(HIGHEST_STAT, value) : value;
  return true;
}

function announce(
  context: BattleContext,
  user: Fighter,
  changed: Fighter,
  name: StagedStat,
  labels: string[],
): void {
  const isMended = context.battleData.mends("stageChanges");
  const boosted = isMended ? { ...changed, stats: { ...changed.stats } } : changed;
  // GLITCH: any change to the player's stages boosts all of its stats by the badges once more.
  if (changed.side === "player") boostByBadges(boosted, context.battle.owner.badges);
  context.tell(user, labels, {
    wStringBuffer: context.battleData.word(name),
  });
  // GLITCH: and whoever's stages changed, the user's foe pays for its burn or paralysis once more.
  weakenByStatus(isMended ? boosted : context.foe(user));
  // Mended, only the stat that has been worked out afresh takes either.
  if (name !== "accuracy" && name !== "evasion") changed.stats[name] = boosted.stats[name];
}

/** Raises one of `user`'s stages, after `animation` unless that is 0. */
export function raiseStage(
  context: BattleContext,
  user: Fighter,
  name: StagedStat,
  by: 1 | 2,
  animation: number,
): void {
  if (!shift(user, name, by)) return context.tell(user, "NothingHappenedText");
  if (animation !== 0) context.animate(user, animation);
  if (animation === context.battleData.find("move", "MINIMIZE")) user.volatile.minimized = true;
  context.showChanges();
  announce(context, user, user, name, [
    "MonsStatsRoseText",
    by === 1 ? "RoseText" : "GreatlyRoseText",
  ]);
}

export const raise = (name: StagedStat, by: 1 | 2): Effect => ({
  status: (context, user) => raiseStage(context, user, name, by, user.move.id),
});

/** GLITCH: a quarter of an enemy's attempts fail, over and above their accuracy. */
function canLower(context: BattleContext, user: Fighter, target: Fighter): boolean {
  return !(user.side === "enemy" && context.chance(64)) && !target.volatile.substitute;
}

export const lower = (name: StagedStat, by: 1 | 2): Effect => ({
  status(context, user, target) {
    if (!canLower(context, user, target) || !hits(context, user)) {
      return context.tell(user, "ButItFailedText");
    }
    if (!shift(target, name, -by)) return context.tell(user, "NothingHappenedText");
    context.animateMove(user, "status");
    announce(context, user, target, name, [
      "MonsStatsFellText",
      by === 1 ? "FellText" : "GreatlyFellText",
    ]);
  },
});

/** GLITCH: Mist is no protection from this. */
export const mayLower = (name: StagedStat): Effect => ({
  after(context, user, target) {
    if (!canLower(context, user, target) || !context.chance(85) || !shift(target, name, -1)) return;
    announce(context, user, target, name, ["MonsStatsFellText", "FellText"]);
  },
});
