/** All that can stop a fighter from moving (`CheckPlayerStatusConditions`). */

import { isHelpless, STATUS } from "../party/status.ts";
import type { Bout } from "./bout.ts";
import { hurtItself } from "./damage.ts";
import { reappear } from "./effects/charge.ts";
import { ANIMATIONS } from "./events.ts";
import type { Fighter } from "./fighter.ts";

type Hindrance = (bout: Bout, user: Fighter) => boolean;

/** Says why the turn is lost. */
function stop(bout: Bout, user: Fighter, label: string): true {
  bout.tell(user, label);
  return true;
}

const sleep: Hindrance = (bout, user) => {
  if (!(user.status & STATUS.sleep)) return false;
  user.lastUsed = 0;
  user.status = (user.status & STATUS.sleep) - 1;
  if (user.status === 0) return stop(bout, user, "WokeUpText");
  if (user.side === "enemy") bout.tell(user, "FastAsleepText");
  bout.animatePair(user, ANIMATIONS.asleep);
  if (user.side === "player") bout.tell(user, "FastAsleepText");
  return true;
};

const freeze: Hindrance = (bout, user) => {
  if (!(user.status & STATUS.freeze)) return false;
  user.lastUsed = 0;
  return stop(bout, user, "IsFrozenText");
};

const trap: Hindrance = (bout, user) =>
  bout.foe(user).volatile.trapping && stop(bout, user, "CantMoveText");

/** A condition that costs one turn and is then gone. */
const once = (condition: "flinched" | "recharging", label: string): Hindrance => (bout, user) => {
  if (!user.volatile[condition]) return false;
  user.volatile[condition] = false;
  return stop(bout, user, label);
};

const disableWearsOff: Hindrance = (bout, user) => {
  const { disabled } = user.volatile;
  if (disabled && --disabled.turns === 0) {
    user.volatile.disabled = null;
    bout.tell(user, "DisabledNoMoreText");
  }
  return false;
};

const confusion: Hindrance = (bout, user) => {
  const { volatile } = user;
  if (!volatile.confused) return false;
  if (--user.confusedTurns === 0) {
    volatile.confused = false;
    bout.tell(user, "ConfusedNoMoreText");
    return false;
  }
  bout.tell(user, "IsConfusedText");
  bout.animatePair(user, ANIMATIONS.confused);
  if (bout.chance(128)) return false;
  volatile.multiHit = volatile.invulnerable = false;
  hurtItself(bout, user);
  return interrupt(bout, user);
};

const disable: Hindrance = (bout, user) => {
  if (user.volatile.disabled?.move !== user.selected) return false;
  user.volatile.charging = false;
  bout.tell(user, "MoveIsDisabledText", {
    wNameBuffer: bout.almanac.move(user.selected).displayName,
  });
  return true;
};

const paralysis: Hindrance = (bout, user) => {
  if (!(user.status & STATUS.paralysis) || !bout.chance(63)) return false;
  bout.tell(user, "FullyParalyzedText");
  // GLITCH: one that is paralysed in the middle of Fly or Dig stays invulnerable.
  return interrupt(bout, user);
};

/** Ends any move that takes several turns. */
function interrupt(bout: Bout, user: Fighter): true {
  const { volatile } = user;
  volatile.biding =
    volatile.thrashing =
    volatile.charging =
    volatile.trapping =
      false;
  reappear(bout, user);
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
export function isHindered(bout: Bout, user: Fighter): boolean {
  return HINDRANCES.some((hindrance) => hindrance(bout, user));
}

/** `PrintGhostText`: nobody moves in a battle with a ghost. */
export function isHaunted(bout: Bout, user: Fighter): boolean {
  if (!bout.isGhost) return false;
  if (user.side === "enemy") return stop(bout, user, "GetOutText");
  return !isHelpless(user.status) && stop(bout, user, "ScaredText");
}
