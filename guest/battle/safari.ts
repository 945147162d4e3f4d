/** The Safari Zone's battles, in which the player throws things and the creature may run. */

import type { Bout } from "./bout.ts";
import { ANIMATIONS } from "./events.ts";

const moodTurns = (bout: Bout) => bout.rollUntil((turns) => turns < 5, (roll) => roll & 7) + 1;

/** GLITCH: the catch rate stays halved after it has stopped eating. */
export function throwBait(bout: Bout): void {
  const { battle } = bout;
  bout.say("ThrewBaitText");
  battle.catchRate >>= 1;
  battle.angryTurns = 0;
  battle.eatingTurns = Math.min(0xff, battle.eatingTurns + moodTurns(bout));
  bout.animate(battle.player, ANIMATIONS.bait);
  bout.pause(70);
}

export function throwRock(bout: Bout): void {
  const { battle } = bout;
  bout.say("ThrewRockText");
  battle.catchRate = Math.min(0xff, battle.catchRate * 2);
  battle.eatingTurns = 0;
  battle.angryTurns = Math.min(0xff, battle.angryTurns + moodTurns(bout));
  bout.animate(battle.player, ANIMATIONS.rock);
  bout.pause(70);
}

/** The creature's turn. */
export function safariTurn(bout: Bout): void {
  const { battle, almanac } = bout;
  if (battle.owner.safariBalls === 0) {
    bout.say("_OutOfSafariBallsText");
    return bout.end("ran");
  }
  if (battle.eatingTurns > 0) {
    battle.eatingTurns--;
    bout.say("SafariZoneEatingText");
  } else if (battle.angryTurns > 0) {
    if (--battle.angryTurns === 0) {
      battle.catchRate = almanac.species(battle.enemy.species).catchRate;
    }
    bout.say("SafariZoneAngryText");
  }
  if (!bolts(bout)) {
    battle.request = { kind: "safari" };
    return;
  }
  bout.say("WildRanText");
  bout.sound("SFX_RUN");
  bout.leave(battle.enemy, "flee");
  bout.end("fled");
}

function bolts(bout: Bout): boolean {
  const { enemy, eatingTurns, angryTurns } = bout.battle;
  const odds = (enemy.stats.speed & 0xff) * 2;
  if (odds > 0xff) return true;
  return bout.chance(
    eatingTurns > 0 ? odds >> 2 : angryTurns > 0 ? Math.min(0xff, odds * 2) : odds,
  );
}
