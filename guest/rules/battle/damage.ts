/** How much a move hurts, and the hurting. */

import { calculateStats, type Stats } from "../party/stats.ts";
import type { BattleContext } from "./context.ts";
import { ANIMATIONS } from "./events.ts";
import type { Fighter } from "./fighter.ts";

const WORD = 0xffff;
/** The most that `formula` takes without wrapping round. */
const MOST_DEFENSE = 1023;
const LEAST_SPREAD = 217;
const SELF_HIT_POWER = 40;
const FLAT_ODDS = 16;

/** By the base Speed of the species that it appears to be. */
function criticalOdds({ battleData }: BattleContext, { move, species, volatile }: Fighter): number {
  if (battleData.hasPatch("flatCriticalRate")) {
    return FLAT_ODDS * (volatile.focusEnergy ? 2 : 1) * (move.highCritical ? 2 : 1);
  }
  const half = battleData.species(species).speed >> 1;
  // GLITCH: Focus Energy and Dire Hit quarter the odds that they were meant to raise.
  const raised = battleData.mends("focusEnergy") ? half * 8 : half >> 1;
  const focused = volatile.focusEnergy ? raised : half * 2;
  return Math.min(255, move.highCritical ? focused * 4 : focused >> 1);
}

/** `CriticalHitTest`. */
export function rollCritical(context: BattleContext, user: Fighter): boolean {
  // GLITCH: the patch goes by the player's move and focus in the enemy's turn too.
  const judged = context.battleData.hasPatch("flatCriticalRate") ? context.battle.player : user;
  if (judged.move.power === 0) return false;
  const roll = context.rng.byte();
  return ((roll << 3 | roll >> 5) & 0xff) < criticalOdds(context, judged);
}

/**
 * The stats of a critical hit, which ignore every change for better or worse.
 * GLITCH: after Transform, the player's are its own and the enemy's are those of its new shape.
 */
function plainStats(context: BattleContext, { side, species, level, dvs }: Fighter): Stats {
  return side === "player"
    ? context.active.stats
    : calculateStats(context.battleData.species(species), level, dvs);
}

/** `CalculateDamage`: the damage before types and luck. */
function formula(
  level: number,
  power: number,
  attack: number,
  defense: number,
  explodes: boolean,
): number {
  if (attack > 0xff || defense > 0xff) {
    attack = Math.max(1, attack >> 2) & 0xff;
    // GLITCH: a screen can take a defence past 1023, where it wraps round to almost nothing.
    defense = defense >> 2 & 0xff;
  }
  if (explodes) defense >>= 1;
  // The cartridge divides by a defence of 0, and hangs.
  const force = ((level * 2 / 5 | 0) + 2) * power * attack / Math.max(1, defense) | 0;
  return Math.min(997, force / 50 | 0) + 2;
}

export function baseDamage(context: BattleContext, user: Fighter, target: Fighter): number {
  const { power, type, effect } = user.move;
  const { special } = context.battleData.type(type);
  const [attack, defense] = special
    ? ["special", "special"] as const
    : ["attack", "defense"] as const;
  const explodes = effect === "EXPLODE_EFFECT";
  if (context.battle.blow === "critical") {
    return formula(
      user.level * 2,
      power,
      plainStats(context, user)[attack],
      plainStats(context, target)[defense],
      explodes,
    );
  }
  const screen = (special ? target.volatile.lightScreen : target.volatile.reflect) ? 2 : 1;
  const most = context.battleData.mends("screenOverflow") ? MOST_DEFENSE : Infinity;
  const screened = Math.min(most, target.stats[defense] * screen);
  return formula(user.level, power, user.stats[attack], screened, explodes);
}

/** `AdjustDamageForMoveType`. */
export function adjustForTypes(
  { battle, battleData }: BattleContext,
  user: Fighter,
  target: Fighter,
): void {
  const { type } = user.move;
  if (user.types.includes(type)) battle.damage = battle.damage + (battle.damage >> 1) & WORD;
  for (const { defender, tenths } of battleData.type(type).matchups) {
    if (!target.types.includes(defender)) continue;
    // GLITCH: against two types, the message tells of the last matchup alone.
    battle.tenths = tenths;
    battle.damage = battle.damage * tenths / 10 & WORD;
    // GLITCH: damage that is rounded down to nothing counts as a miss.
    if (battle.damage === 0) battle.missed = true;
  }
}

/** `RandomizeDamage`: from 217 to 255 parts in 255. */
export function spreadDamage(context: BattleContext): void {
  const { battle } = context;
  if (battle.damage < 2) return;
  const parts = context.rollUntil(
    (value) => value >= LEAST_SPREAD,
    (roll) => (roll >> 1 | roll << 7) & 0xff,
  );
  battle.damage = battle.damage * parts / 255 | 0;
}

/** Lets mods have their say on an attack's damage. */
export function ruleOnDamage(
  { battle, battleData }: BattleContext,
  user: Fighter,
  target: Fighter,
) {
  if (!battleData.rules.damage) return;
  const attack = {
    move: battleData.move(user.move.id).name,
    user: battleData.species(user.species).name,
    target: battleData.species(target.species).name,
    isPlayers: user.side === "player",
  };
  battle.damage = battleData.rules.damage(attack, battle.damage);
}

/** Deals the battle's damage to `victim` in `user`'s turn, and cuts it to the HP that it took. */
export function dealDamage(context: BattleContext, user: Fighter, victim: Fighter): void {
  const { battle } = context;
  if (battle.damage === 0) return;
  if (victim.volatile.substitute) return hitSubstitute(context, user);
  battle.damage = Math.min(battle.damage, victim.hp);
  context.changeHp(victim, -battle.damage);
}

/** GLITCH: it is always the foe's substitute that is hit, even when the user hurts itself. */
function hitSubstitute(context: BattleContext, user: Fighter): void {
  const { damage } = context.battle;
  const target = context.foe(user);
  context.tell(user, "SubstituteTookDamageText");
  const breaks = damage > target.substituteHp;
  if (damage <= 0xff) target.substituteHp = target.substituteHp - damage & 0xff;
  if (!breaks) return;
  target.volatile.substitute = false;
  context.tell(user, "SubstituteBrokeText");
  context.showChanges();
  // GLITCH: the move loses its effect, so there is no recoil, recharging or fainting by Explosion.
  user.move.effect = "NO_ADDITIONAL_EFFECT";
}

/** `HandleSelfConfusionDamage`. */
export function hurtItself(context: BattleContext, user: Fighter): void {
  const { battle, battleData } = context;
  const foe = context.foe(user);
  context.tell(user, "HurtItselfText");
  // GLITCH: the move keeps this power and type, for Rage to go on with and for Counter to see.
  user.move.power = SELF_HIT_POWER;
  user.move.type = battleData.find("type", "NORMAL") ?? user.move.type;
  battle.blow = "plain";
  // GLITCH: it is the foe's Reflect that softens the blow.
  const defense = user.stats.defense * (foe.volatile.reflect ? 2 : 1);
  battle.damage = formula(user.level, SELF_HIT_POWER, user.stats.attack, defense, false);
  context.animate(foe, ANIMATIONS.selfHit);
  dealDamage(context, user, user);
}
