/** `EndOfBattle`: scattered coins, and evolution. */

import { evolutionOf, evolve } from "../party/evolution.ts";
import { earn, markOwned } from "../party/player.ts";
import type { Step } from "./battle.ts";
import type { BattleContext } from "./context.ts";
import type { Outcome } from "./events.ts";
import { learnLevelMove } from "./learning.ts";
import { feelWin } from "../party/feelings.ts";

/** GLITCH: an escape by move or by doll counts as a win, unless one of the party has fainted. */
export function finish(context: BattleContext, outcome: Outcome): void {
  const { owner, result, payDay, grown, player, enemy } = context.battle;
  player.shown = enemy.shown = null;
  context.instead({ do: "close", outcome });
  if (result !== 0) return;
  if (payDay > 0) {
    earn(owner, payDay);
    context.say("PickUpPayDayMoneyText", { wTotalPayDayMoney: payDay });
  }
  context.next(
    ...owner.party.flatMap((_, slot): Step[] => grown >> slot & 1 ? [{ do: "evolve", slot }] : []),
  );
}

/** After any evolution. */
export function close({ battle, battleData }: BattleContext, outcome: Outcome): void {
  if (battle.result === 0) feelWin(battleData, battle.owner);
  battle.request = { kind: "over", outcome };
}

export function offerEvolution(context: BattleContext, slot: number): void {
  const { battle, battleData } = context;
  const creature = battle.owner.party[slot];
  // GLITCH: a species whose number is that of a stone works as the stone, if it was the last out.
  const item = battleData.hasFix("stoneInBattle") ? undefined : battle.lastSpecies;
  const into = evolutionOf(battleData, creature, { grew: true, item });
  if (into === undefined) return;
  context.say("IsEvolvingText", { wStringBuffer: creature.nickname });
  context.pause(50);
  battle.request = { kind: "evolve", slot, from: creature.species, into };
}

export function settleEvolution(
  context: BattleContext,
  slot: number,
  into: number,
  allowed: boolean,
): void {
  const { battle, battleData } = context;
  const creature = battle.owner.party[slot];
  const { species: from, nickname } = creature;
  if (!allowed) return context.say("StoppedEvolvingText", { wStringBuffer: nickname });
  evolve(battleData, creature, into);
  markOwned(battleData, battle.owner, into);
  battle.lastSpecies = into;
  context.emit({ kind: "evolved", slot, from, into });
  context.say(["EvolvedText", "IntoText"], {
    wStringBuffer: nickname,
    wNameBuffer: battleData.species(into).displayName,
  });
  context.sound("SFX_GET_ITEM_2");
  context.pause(40);
  learnLevelMove(context, slot);
}
