/** `EndOfBattle`: scattered coins, and evolution. */

import { evolutionOf, evolve } from "../party/evolution.ts";
import { earn, markOwned } from "../party/player.ts";
import type { Step } from "./battle.ts";
import type { Bout } from "./bout.ts";
import type { Outcome } from "./events.ts";
import { learnLevelMove } from "./learning.ts";

/** GLITCH: an escape by move or by doll counts as a win, unless one of the party has fainted. */
export function finish(bout: Bout, outcome: Outcome): void {
  const { owner, result, payDay, grown, player, enemy } = bout.battle;
  player.shown = enemy.shown = null;
  bout.instead({ do: "close", outcome });
  if (result !== 0) return;
  if (payDay > 0) {
    earn(owner, payDay);
    bout.say("PickUpPayDayMoneyText", { wTotalPayDayMoney: payDay });
  }
  bout.next(
    ...owner.party.flatMap((_, slot): Step[] => grown >> slot & 1 ? [{ do: "evolve", slot }] : []),
  );
}

export function offerEvolution(bout: Bout, slot: number): void {
  const { battle, almanac } = bout;
  const creature = battle.owner.party[slot];
  // GLITCH: a species whose number is that of a stone works as the stone, if it was the last out.
  const into = evolutionOf(almanac, creature, { grew: true, item: battle.lastSpecies });
  if (into === undefined) return;
  bout.say("IsEvolvingText", { wStringBuffer: creature.nickname });
  bout.pause(50);
  battle.request = { kind: "evolve", slot, from: creature.species, into };
}

export function settleEvolution(bout: Bout, slot: number, into: number, allowed: boolean): void {
  const { battle, almanac } = bout;
  const creature = battle.owner.party[slot];
  const { species: from, nickname } = creature;
  if (!allowed) return bout.say("StoppedEvolvingText", { wStringBuffer: nickname });
  evolve(almanac, creature, into);
  markOwned(almanac, battle.owner, into);
  battle.lastSpecies = into;
  bout.emit({ kind: "evolved", slot, from, into });
  bout.say(["EvolvedText", "IntoText"], {
    wStringBuffer: nickname,
    wNameBuffer: almanac.species(into).displayName,
  });
  bout.sound("SFX_GET_ITEM_2");
  bout.pause(40);
  learnLevelMove(bout, slot);
}
