import { STATUS } from "../party/status.ts";
import type { BattleContext } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { atStage } from "./modifiers.ts";

/** What the weaker X Accuracy does not help. */
const EXEMPT = ["SLEEP_EFFECT", "OHKO_EFFECT", "TRAPPING_EFFECT"];

/** `MoveHitTest`. A miss forgets the damage and lets go of a trapped target. */
export function hits(context: BattleContext, user: Fighter): boolean {
  const { battle } = context;
  if (!connects(context, user, context.foe(user))) {
    battle.missed = true;
    battle.damage = 0;
    user.volatile.trapping = false;
  }
  return !battle.missed;
}

function connects(context: BattleContext, user: Fighter, target: Fighter): boolean {
  const { move } = user;
  if (move.effect === "DREAM_EATER_EFFECT" && !(target.status & STATUS.sleep)) return false;
  if (move.effect === "SWIFT_EFFECT") return true;
  if (target.volatile.invulnerable) return false;
  if (target.volatile.mist && /_DOWN[12]_/.test(move.effect)) return false;
  const isExempt = context.battleData.hasPatch("weakerXAccuracy") && EXEMPT.includes(move.effect);
  if (user.volatile.xAccuracy && !isExempt) return true;
  // GLITCH: the scaled accuracy is kept, so that of Thrash and Rage is scaled again every turn.
  move.accuracy = Math.min(
    255,
    atStage(atStage(move.accuracy, user.stages.accuracy), -target.stages.evasion),
  );
  // GLITCH: even an accuracy of 255 misses one roll in 256.
  return context.chance(move.accuracy) ||
    move.accuracy === 255 && context.battleData.mends("sureMisses");
}
