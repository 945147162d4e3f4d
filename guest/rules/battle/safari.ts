/** The Safari Zone's battles, in which the player throws things and the creature may run. */

import type { BattleContext } from "./context.ts";
import { ANIMATIONS } from "./events.ts";

const moodTurns = (context: BattleContext) =>
  context.rollUntil((turns) => turns < 5, (roll) => roll & 7) + 1;

/** GLITCH: the catch rate stays halved after it has stopped eating. */
export function throwBait(context: BattleContext): void {
  const { battle } = context;
  context.say("ThrewBaitText");
  battle.catchRate >>= 1;
  battle.angryTurns = 0;
  battle.eatingTurns = Math.min(0xff, battle.eatingTurns + moodTurns(context));
  context.animate(battle.player, ANIMATIONS.bait);
  context.pause(70);
}

export function throwRock(context: BattleContext): void {
  const { battle } = context;
  context.say("ThrewRockText");
  battle.catchRate = Math.min(0xff, battle.catchRate * 2);
  battle.eatingTurns = 0;
  battle.angryTurns = Math.min(0xff, battle.angryTurns + moodTurns(context));
  context.animate(battle.player, ANIMATIONS.rock);
  context.pause(70);
}

/** The creature's turn. */
export function safariTurn(context: BattleContext): void {
  const { battle, battleData } = context;
  if (battle.owner.safariBalls === 0) {
    context.say("_OutOfSafariBallsText");
    return context.end("ran");
  }
  if (battle.eatingTurns > 0) {
    battle.eatingTurns--;
    context.say("SafariZoneEatingText");
  } else if (battle.angryTurns > 0) {
    if (--battle.angryTurns === 0) {
      battle.catchRate = battleData.species(battle.enemy.species).catchRate;
    }
    context.say("SafariZoneAngryText");
  }
  if (!bolts(context)) {
    battle.request = { kind: "safari" };
    return;
  }
  context.say("WildRanText");
  context.leave(battle.enemy, "flee");
  context.end("fled");
}

function bolts(context: BattleContext): boolean {
  const { enemy, eatingTurns, angryTurns } = context.battle;
  const odds = (enemy.stats.speed & 0xff) * 2;
  if (odds > 0xff) return true;
  return context.chance(
    eatingTurns > 0 ? odds >> 2 : angryTurns > 0 ? Math.min(0xff, odds * 2) : odds,
  );
}
