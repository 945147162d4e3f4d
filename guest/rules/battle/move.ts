/** One fighter's move, from its start to its last effect (`ExecutePlayerMove`, `ExecuteEnemyMove`). */

import { hits } from "./accuracy.ts";
import type { BattleContext } from "./context.ts";
import {
  adjustForTypes,
  baseDamage,
  dealDamage,
  rollCritical,
  ruleOnDamage,
  spreadDamage,
} from "./damage.ts";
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

export function takeTurn(context: BattleContext, user: Fighter): void {
  const { battle, battleData } = context;
  const { volatile } = user;
  const isPlayer = user.side === "player";
  if (user.selected === CANNOT_MOVE || isPlayer && battle.turnSpent || isHaunted(context, user)) {
    return;
  }
  if (!isPlayer) battle.enemyTurns = battle.enemyTurns + 1 & 0xff;
  battle.missed = false;
  battle.tenths = 10;
  if (isHindered(context, user) || carryOn(context, user)) return;
  // One that wakes or thaws before it has ever chosen would use the cartridge's garbage move 0.
  if (user.selected === 0) return;
  if (isPlayer || !volatile.charging) loadMove(battleData, user, user.selected);
  if (volatile.charging) {
    volatile.charging = volatile.invulnerable = false;
    return use(context, user);
  }
  const obedience = isPlayer ? testObedience(context, user) : "obeys";
  if (obedience !== "refuses") begin(context, user, obedience === "improvises");
}

/** Goes on with a move that takes several turns, if there is one. */
function carryOn(context: BattleContext, user: Fighter): boolean {
  const { biding, thrashing, trapping, raging } = user.volatile;
  if (biding) {
    if (storeEnergy(context, user)) land(context, user);
  } else if (thrashing) {
    keepThrashing(context, user);
    attack(context, user);
  } else if (trapping) {
    keepTrapping(context, user);
    land(context, user);
  } else if (raging) {
    user.move.effect = "NO_ADDITIONAL_EFFECT";
    use(context, user);
  }
  return biding || thrashing || trapping || raging;
}

function begin(context: BattleContext, user: Fighter, improvised: boolean): void {
  const { charge } = effectOf(user);
  if (charge) charge(context, user, context.foe(user));
  else use(context, user, improvised);
}

function use(context: BattleContext, user: Fighter, improvised = false): void {
  const target = context.foe(user);
  user.lastUsed = user.move.id;
  context.tell(user, [
    "UsedMoveText",
    "UsedMove1Text",
    ...improvised ? ["_UsedInsteadText"] : [],
    "MoveNameText",
  ], {
    wStringBuffer: context.battleData.move(user.move.id).displayName,
  });
  // GLITCH: only the player's moves cost PP.
  if (user.side === "player") spendPp(context, user);
  const { instead, before } = effectOf(user);
  if (instead) return instead(context, user, target);
  before?.(context, user, target);
  attack(context, user, improvised);
}

/** Works out the damage, and whether it hits. */
function attack(context: BattleContext, user: Fighter, improvised = false): void {
  const { battle } = context;
  const target = context.foe(user);
  if (effectOf(user).fixedDamage) {
    // GLITCH: these moves ignore types, immunity too.
    hits(context, user);
    return land(context, user);
  }
  battle.blow = rollCritical(context, user) ? "critical" : "plain";
  if (counter(context, user, target)) return land(context, user);
  battle.damage = 0;
  if (user.move.power === 0) {
    context.pause(30);
    return resolve(context, user, improvised);
  }
  const { reckon } = effectOf(user);
  if (reckon) reckon(context, user, target);
  else battle.damage = baseDamage(context, user, target);
  if (!battle.missed) {
    adjustForTypes(context, user, target);
    spreadDamage(context);
    ruleOnDamage(context, user, target);
    hits(context, user);
  }
  land(context, user);
}

/** `HandleExplodingAnimation` spares a ghost, which only an Explosion of another type can hit. */
function showsBlast(context: BattleContext, user: Fighter): boolean {
  const ghost = context.battleData.find("type", "GHOST");
  return !context.foe(user).types.some((type) => type === ghost);
}

/** Shows the attack, or the lack of it, and resolves it. */
function land(context: BattleContext, user: Fighter): void {
  const { effect } = user.move;
  if (!context.battle.missed) {
    user.volatile.hidden = false;
    context.animateMove(user, effect === "NO_ADDITIONAL_EFFECT" ? "hit" : "hitWithEffect");
    if (effect === "EXPLODE_EFFECT" && showsBlast(context, user)) {
      context.animate(user, ANIMATIONS.blast, "hitWithEffect");
    }
  } else if (effect === "EXPLODE_EFFECT") context.animateMove(user);
  else {
    context.pause(30);
    reappear(context, user);
  }
  resolve(context, user, false);
}

function resolve(context: BattleContext, user: Fighter, improvised: boolean): void {
  const target = context.foe(user);
  const { borrow, status } = effectOf(user);
  if (borrow) {
    const stillImprovised = improvised && user.move.effect !== "MIRROR_MOVE_EFFECT";
    if (borrow(context, user, target)) begin(context, user, stillImprovised);
    return;
  }
  if (status) return status(context, user, target);
  if (context.battle.missed) {
    fail(context, user, target);
    if (user.move.effect !== "EXPLODE_EFFECT") return;
  } else strike(context, user, target);

  effectOf(user).always?.(context, user, target);
  // GLITCH: a knockout ends the turn at once, with no recharging and no harm from poison or burns.
  if (target.hp === 0) return context.instead({ do: "fainted", side: target.side });
  buildRage(context, target);
  // GLITCH: every hit of a multi-hit move repeats the damage of the first, critical or not.
  if (hitsAgain(context, user)) return land(context, user);
  effectOf(user).after?.(context, user, target);
}

function strike(context: BattleContext, user: Fighter, target: Fighter): void {
  const { battle } = context;
  const { fixedDamage } = effectOf(user);
  if (fixedDamage) battle.damage = fixedDamage(context, user, target);
  if (fixedDamage || user.move.power > 0) dealDamage(context, user, target);
  if (battle.blow === "critical") context.tell(user, "CriticalHitText");
  if (battle.blow === "knockout") context.tell(user, "OHKOText");
  battle.blow = "plain";
  context.pause(20);
  if (battle.tenths !== 10) {
    context.tell(user, battle.tenths > 10 ? "SuperEffectiveText" : "NotVeryEffectiveText");
  }
}

/** `PrintMoveFailureText`. */
function fail(context: BattleContext, user: Fighter, target: Fighter): void {
  const { battle } = context;
  if (battle.tenths === 0) context.tell(user, "DoesntAffectMonText");
  else context.tell(user, battle.blow === "tooSlow" ? "UnaffectedText" : "AttackMissedText");
  battle.blow = "plain";
  effectOf(user).onMiss?.(context, user, target);
}
