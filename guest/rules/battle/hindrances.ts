/** All that can stop a fighter from moving (`CheckPlayerStatusConditions`). */

import { isHelpless, STATUS } from "../party/status.ts";
import type { BattleContext } from "./context.ts";
import { hurtItself } from "./damage.ts";
import { reappear } from "./effects/charge.ts";
import { ANIMATIONS } from "./events.ts";
import type { Fighter } from "./fighter.ts";

type Hindrance = (context: BattleContext, user: Fighter) => boolean;

/** Says why the turn is lost. */
function stop(context: BattleContext, user: Fighter, label: string): true {
  context.tell(user, label);
  return true;
}

const sleep: Hindrance = (context, user) => {
  if (!(user.status & STATUS.sleep)) return false;
  user.lastUsed = 0;
  user.status = (user.status & STATUS.sleep) - 1;
  if (user.status === 0) return stop(context, user, "WokeUpText");
  if (user.side === "enemy") context.tell(user, "FastAsleepText");
  context.animatePair(user, ANIMATIONS.asleep);
  if (user.side === "player") context.tell(user, "FastAsleepText");
  return true;
};

const freeze: Hindrance = (context, user) => {
  if (!(user.status & STATUS.freeze)) return false;
  user.lastUsed = 0;
  return stop(context, user, "IsFrozenText");
};

const trap: Hindrance = (context, user) =>
  context.foe(user).volatile.trapping && stop(context, user, "CantMoveText");

/** A condition that costs one turn and is then gone. */
const once =
  (condition: "flinched" | "recharging", label: string): Hindrance => (context, user) => {
    if (!user.volatile[condition]) return false;
    user.volatile[condition] = false;
    return stop(context, user, label);
  };

const disableWearsOff: Hindrance = (context, user) => {
  const { disabled } = user.volatile;
  if (disabled && --disabled.turns === 0) {
    user.volatile.disabled = null;
    context.tell(user, "DisabledNoMoreText");
  }
  return false;
};

const confusion: Hindrance = (context, user) => {
  const { volatile } = user;
  if (!volatile.confused) return false;
  if (--user.confusedTurns === 0) {
    volatile.confused = false;
    context.tell(user, "ConfusedNoMoreText");
    return false;
  }
  context.tell(user, "IsConfusedText");
  context.animatePair(user, ANIMATIONS.confused);
  if (context.chance(128)) return false;
  volatile.multiHit = volatile.invulnerable = false;
  hurtItself(context, user);
  return interrupt(context, user);
};

const disable: Hindrance = (context, user) => {
  if (user.volatile.disabled?.move !== user.selected) return false;
  user.volatile.charging = false;
  context.tell(user, "MoveIsDisabledText", {
    wNameBuffer: context.battleData.move(user.selected).displayName,
  });
  return true;
};

const paralysis: Hindrance = (context, user) => {
  if (!(user.status & STATUS.paralysis) || !context.chance(63)) return false;
  context.tell(user, "FullyParalyzedText");
  // GLITCH: one that is paralysed in the middle of Fly or Dig stays invulnerable.
  return interrupt(context, user);
};

/** Ends any move that takes several turns. */
function interrupt(context: BattleContext, user: Fighter): true {
  const { volatile } = user;
  volatile.biding =
    volatile.thrashing =
    volatile.charging =
    volatile.trapping =
      false;
  if (context.battleData.mends("lastingInvulnerability")) volatile.invulnerable = false;
  reappear(context, user);
  return true;
}

const HINDRANCES = [
  sleep,
  freeze,
  trap,
  once("flinched", "FlinchedText"),
  once("recharging", "MustRechargeText"),
  disableWearsOff,
  confusion,
  disable,
  paralysis,
];

/** Tries each in turn, and says whether one has taken the turn. */
export function isHindered(context: BattleContext, user: Fighter): boolean {
  return HINDRANCES.some((hindrance) => hindrance(context, user));
}

/** `PrintGhostText`: nobody moves in a battle with a ghost. */
export function isHaunted(context: BattleContext, user: Fighter): boolean {
  if (!context.isGhost) return false;
  if (user.side === "enemy") return stop(context, user, "GetOutText");
  return !isHelpless(user.status) && stop(context, user, "ScaredText");
}
