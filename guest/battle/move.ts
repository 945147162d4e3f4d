/** One fighter's move, from its start to its last effect (`ExecutePlayerMove`, `ExecuteEnemyMove`). */

import { hits } from "./accuracy.ts";
import type { Bout } from "./bout.ts";
import { adjustForTypes, baseDamage, dealDamage, rollCritical, spreadDamage } from "./damage.ts";
import { storeEnergy } from "./effects/bide.ts";
import { reappear } from "./effects/charge.ts";
import { counter } from "./effects/counter.ts";
import { EFFECTS } from "./effects/mod.ts";
import { hitsAgain } from "./effects/multi-hit.ts";
import { buildRage } from "./effects/rage.ts";
import { keepThrashing } from "./effects/thrash.ts";
import { keepTrapping } from "./effects/trapping.ts";
import { ANIMATIONS } from "./events.ts";
import { CANNOT_MOVE, type Fighter, loadMove } from "./fighter.ts";
import { isHaunted, isHindered } from "./hindrances.ts";
import { testObedience } from "./obedience.ts";
import { spendPp } from "./pp.ts";

/** The effect of the move as it is now: a broken substitute, for one, takes it away. */
const effectOf = (user: Fighter) => EFFECTS[user.move.effect];

export function takeTurn(bout: Bout, user: Fighter): void {
  const { battle, almanac } = bout;
  const { volatile } = user;
  const isPlayer = user.side === "player";
  if (user.selected === CANNOT_MOVE || isPlayer && battle.turnSpent || isHaunted(bout, user)) {
    return;
  }
  if (!isPlayer) battle.enemyTurns = battle.enemyTurns + 1 & 0xff;
  battle.missed = false;
  battle.tenths = 10;
  if (isHindered(bout, user) || carryOn(bout, user)) return;
  // One that wakes or thaws before it has ever chosen would use the cartridge's garbage move 0.
  if (user.selected === 0) return;
  if (isPlayer || !volatile.charging) loadMove(almanac, user, user.selected);
  if (volatile.charging) {
    volatile.charging = volatile.invulnerable = false;
    return use(bout, user);
  }
  const obedience = isPlayer ? testObedience(bout, user) : "obeys";
  if (obedience !== "refuses") begin(bout, user, obedience === "improvises");
}

/** Goes on with a move that takes several turns, if there is one. */
function carryOn(bout: Bout, user: Fighter): boolean {
  const { biding, thrashing, trapping, raging } = user.volatile;
  if (biding) {
    if (storeEnergy(bout, user)) land(bout, user);
  } else if (thrashing) {
    keepThrashing(bout, user);
    attack(bout, user);
  } else if (trapping) {
    keepTrapping(bout, user);
    land(bout, user);
  } else if (raging) {
    user.move.effect = "NO_ADDITIONAL_EFFECT";
    use(bout, user);
  }
  return biding || thrashing || trapping || raging;
}

function begin(bout: Bout, user: Fighter, improvised: boolean): void {
  const { charge } = effectOf(user);
  if (charge) charge(bout, user, bout.foe(user));
  else use(bout, user, improvised);
}

function use(bout: Bout, user: Fighter, improvised = false): void {
  const target = bout.foe(user);
  user.lastUsed = user.move.id;
  bout.tell(user, [
    "UsedMoveText",
    "UsedMove1Text",
    ...improvised ? ["_UsedInsteadText"] : [],
    "MoveNameText",
  ], {
    wStringBuffer: bout.almanac.move(user.move.id).displayName,
  });
  // GLITCH: only the player's moves cost PP.
  if (user.side === "player") spendPp(bout, user);
  const { instead, before } = effectOf(user);
  if (instead) return instead(bout, user, target);
  before?.(bout, user, target);
  attack(bout, user, improvised);
}

/** Works out the damage, and whether it hits. */
function attack(bout: Bout, user: Fighter, improvised = false): void {
  const { battle } = bout;
  const target = bout.foe(user);
  if (effectOf(user).fixedDamage) {
    // GLITCH: these moves ignore types, immunity too.
    hits(bout, user);
    return land(bout, user);
  }
  battle.blow = rollCritical(bout, user) ? "critical" : "plain";
  if (counter(bout, user, target)) return land(bout, user);
  battle.damage = 0;
  if (user.move.power === 0) {
    bout.pause(30);
    return resolve(bout, user, improvised);
  }
  const { reckon } = effectOf(user);
  if (reckon) reckon(bout, user, target);
  else battle.damage = baseDamage(bout, user, target);
  if (!battle.missed) {
    adjustForTypes(bout, user, target);
    spreadDamage(bout);
    hits(bout, user);
  }
  land(bout, user);
}

/** Shows the attack, or the lack of it, and resolves it. */
function land(bout: Bout, user: Fighter): void {
  const { effect } = user.move;
  if (!bout.battle.missed) {
    user.volatile.hidden = false;
    bout.animateMove(user, effect === "NO_ADDITIONAL_EFFECT" ? "hit" : "hitWithEffect");
    if (effect === "EXPLODE_EFFECT") bout.animate(user, ANIMATIONS.blast, "hitWithEffect");
  } else if (effect === "EXPLODE_EFFECT") bout.animateMove(user);
  else {
    bout.pause(30);
    reappear(bout, user);
  }
  resolve(bout, user, false);
}

function resolve(bout: Bout, user: Fighter, improvised: boolean): void {
  const target = bout.foe(user);
  const { borrow, status } = effectOf(user);
  if (borrow) {
    const stillImprovised = improvised && user.move.effect !== "MIRROR_MOVE_EFFECT";
    if (borrow(bout, user, target)) begin(bout, user, stillImprovised);
    return;
  }
  if (status) return status(bout, user, target);
  if (bout.battle.missed) {
    fail(bout, user, target);
    if (user.move.effect !== "EXPLODE_EFFECT") return;
  } else strike(bout, user, target);

  effectOf(user).always?.(bout, user, target);
  // GLITCH: a knockout ends the turn at once, with no recharging and no harm from poison or burns.
  if (target.hp === 0) return bout.instead({ do: "fainted", side: target.side });
  buildRage(bout, target);
  // GLITCH: every hit of a multi-hit move repeats the damage of the first, critical or not.
  if (hitsAgain(bout, user)) return land(bout, user);
  effectOf(user).after?.(bout, user, target);
}

function strike(bout: Bout, user: Fighter, target: Fighter): void {
  const { battle } = bout;
  const { fixedDamage } = effectOf(user);
  if (fixedDamage) battle.damage = fixedDamage(bout, user, target);
  if (fixedDamage || user.move.power > 0) dealDamage(bout, user, target);
  if (battle.blow === "critical") bout.tell(user, "CriticalHitText");
  if (battle.blow === "knockout") bout.tell(user, "OHKOText");
  battle.blow = "plain";
  bout.pause(20);
  if (battle.tenths !== 10) {
    bout.tell(user, battle.tenths > 10 ? "SuperEffectiveText" : "NotVeryEffectiveText");
  }
}

/** `PrintMoveFailureText`. */
function fail(bout: Bout, user: Fighter, target: Fighter): void {
  const { battle } = bout;
  if (battle.tenths === 0) bout.tell(user, "DoesntAffectMonText");
  else bout.tell(user, battle.blow === "tooSlow" ? "UnaffectedText" : "AttackMissedText");
  battle.blow = "plain";
  effectOf(user).onMiss?.(bout, user, target);
}
