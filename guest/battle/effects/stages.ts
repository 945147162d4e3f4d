/** Raising and lowering stats (`StatModifierUpEffect`, `StatModifierDownEffect`). */

import { HIGHEST_STAT } from "../../party/stats.ts";
import { hits } from "../accuracy.ts";
import { type Bout, spell } from "../bout.ts";
import type { Fighter, StageName } from "../fighter.ts";
import { atStage, boostByBadges, HIGHEST_STAGE, weakenByStatus } from "../modifiers.ts";
import type { Effect } from "./effect.ts";

/** Moves a stage and works its stat out afresh. Says whether that did any good. */
function shift(fighter: Fighter, name: StageName, by: number): boolean {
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
  bout: Bout,
  user: Fighter,
  changed: Fighter,
  name: StageName,
  labels: string[],
): void {
  // GLITCH: any change to the player's stages boosts all of its stats by the badges once more.
  if (changed.side === "player") boostByBadges(changed, bout.battle.owner.badges);
  bout.tell(user, labels, {
    wStringBuffer: spell(name === "evasion" ? "EVADE" : name.toUpperCase()),
  });
  // GLITCH: and whoever's stages changed, the user's foe pays for its burn or paralysis once more.
  weakenByStatus(bout.foe(user));
}

/** Raises one of `user`'s stages, after `animation` unless that is 0. */
export function raiseStage(
  bout: Bout,
  user: Fighter,
  name: StageName,
  by: 1 | 2,
  animation: number,
): void {
  if (!shift(user, name, by)) return bout.tell(user, "NothingHappenedText");
  if (animation !== 0) bout.animate(user, animation);
  if (animation === bout.almanac.find("move", "MINIMIZE")) user.volatile.minimized = true;
  bout.showChanges();
  announce(bout, user, user, name, [
    "MonsStatsRoseText",
    by === 1 ? "RoseText" : "GreatlyRoseText",
  ]);
}

export const raise = (name: StageName, by: 1 | 2): Effect => ({
  status: (bout, user) => raiseStage(bout, user, name, by, user.move.id),
});

/** GLITCH: a quarter of an enemy's attempts fail, over and above their accuracy. */
function canLower(bout: Bout, user: Fighter, target: Fighter): boolean {
  return !(user.side === "enemy" && bout.chance(64)) && !target.volatile.substitute;
}

export const lower = (name: StageName, by: 1 | 2): Effect => ({
  status(bout, user, target) {
    if (!canLower(bout, user, target) || !hits(bout, user)) {
      return bout.tell(user, "ButItFailedText");
    }
    if (!shift(target, name, -by)) return bout.tell(user, "NothingHappenedText");
    bout.animateMove(user, "status");
    announce(bout, user, target, name, [
      "MonsStatsFellText",
      by === 1 ? "FellText" : "GreatlyFellText",
    ]);
  },
});

/** GLITCH: Mist is no protection from this. */
export const mayLower = (name: StageName): Effect => ({
  after(bout, user, target) {
    if (!canLower(bout, user, target) || !bout.chance(85) || !shift(target, name, -1)) return;
    announce(bout, user, target, name, ["MonsStatsFellText", "FellText"]);
  },
});
