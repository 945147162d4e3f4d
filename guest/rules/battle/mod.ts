/**
 * The rules of battle. `startBattle` and `update` run until the player must choose, and return what
 * happened on the way; `battle.request` then says what is wanted. See docs/internals/battles.md.
 */

import type { BattleData } from "../../data/battle-data.ts";
import type { Player } from "../party/player.ts";
import type { Rng } from "../../base/rng.ts";
import { answer, checkChoice } from "./answers.ts";
import type { Battle, BattleOptions, Opponent, Step } from "./battle.ts";
import { BattleContext } from "./context.ts";
import { close, finish, offerEvolution } from "./ending.ts";
import type { BattleEvent, Choice } from "./events.ts";
import { endSharing, gain, share } from "./experience.ts";
import { afterEnemyFainted, fainted, replacePlayer } from "./fainting.ts";
import { newBattle, open } from "./opening.ts";
import { safariTurn } from "./safari.ts";
import { replaceEnemy } from "./switching.ts";
import { act, beginTurn, endTurn, suffer } from "./turn.ts";

export type { Battle, BattleOptions, Opponent, TrainerOpponent, WildOpponent } from "./battle.ts";
export { rosterOf } from "./context.ts";
export * from "./events.ts";
export { effectOn } from "./forecast.ts";
export { itemTarget } from "./items/mod.ts";
export { keepsMoves, swapMoves } from "./move-order.ts";
export { battleMusic } from "./opening.ts";
export { isSelectable } from "./pp.ts";

/** From here on the battle changes `owner`: its party, bag, money, box and Pokédex. */
export function startBattle(
  owner: Player,
  opponent: Opponent,
  options: BattleOptions,
  battleData: BattleData,
  rng: Rng,
): { battle: Battle; events: BattleEvent[] } {
  const context = new BattleContext(
    newBattle(owner, opponent, options, battleData),
    battleData,
    rng,
  );
  open(context);
  return { battle: context.battle, events: proceed(context) };
}

/** Answers `battle.request`. Throws a `RangeError`, and changes nothing, if `choice` is no answer. */
export function update(
  battle: Battle,
  choice: Choice,
  battleData: BattleData,
  rng: Rng,
): BattleEvent[] {
  const context = new BattleContext(battle, battleData, rng);
  const request = battle.request!;
  checkChoice(context, request, choice);
  battle.request = null;
  if (!answer(context, request, choice)) battle.request = request;
  return proceed(context);
}

function proceed(context: BattleContext): BattleEvent[] {
  const { battle } = context;
  while (!battle.request) {
    perform(context, battle.pendingSteps.shift()!);
    context.showChanges();
  }
  return context.events;
}

function perform(context: BattleContext, step: Step): void {
  const { battle } = context;
  switch (step.do) {
    case "beginTurn":
      return beginTurn(context);
    case "act":
      return act(context, battle[step.side]);
    case "suffer":
      return suffer(context, battle[step.side]);
    case "endTurn":
      return endTurn(context);
    case "beginSafariTurn":
      return safariTurn(context);
    case "fainted":
      return fainted(context, step.side);
    case "share":
      return share(context, step.withAll);
    case "gain":
      return gain(context, step.slot, step.withAll);
    case "endSharing":
      return endSharing(context);
    case "afterEnemyFainted":
      return afterEnemyFainted(context);
    case "replacePlayer":
      return replacePlayer(context);
    case "replaceEnemy":
      return replaceEnemy(context);
    case "finish":
      return finish(context, step.outcome);
    case "evolve":
      return offerEvolution(context, step.slot);
    case "close":
      return close(context, step.outcome);
  }
}
