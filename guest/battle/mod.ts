/**
 * The rules of battle. `startBattle` and `update` run until the player must choose, and return what
 * happened on the way; `battle.request` then says what is wanted. See docs/battles.md.
 */

import type { Almanac } from "../party/almanac.ts";
import type { Player } from "../party/player.ts";
import type { Rng } from "../rng.ts";
import { answer, checkChoice } from "./answers.ts";
import type { Battle, BattleOptions, Opponent, Step } from "./battle.ts";
import { Bout } from "./bout.ts";
import { finish, offerEvolution } from "./ending.ts";
import type { BattleEvent, Choice } from "./events.ts";
import { endSharing, gain, share } from "./experience.ts";
import { afterEnemyFainted, fainted, replacePlayer } from "./fainting.ts";
import { newBattle, open } from "./opening.ts";
import { safariTurn } from "./safari.ts";
import { replaceEnemy } from "./switching.ts";
import { act, beginTurn, endTurn, suffer } from "./turn.ts";

export type { Battle, BattleOptions, Opponent, TrainerOpponent, WildOpponent } from "./battle.ts";
export * from "./events.ts";
export { itemTarget } from "./items/mod.ts";
export { swapMoves } from "./move-order.ts";
export { battleMusic } from "./opening.ts";
export { isSelectable } from "./pp.ts";

/** From here on the battle changes `owner`: its party, bag, money, box and Pokédex. */
export function startBattle(
  owner: Player,
  opponent: Opponent,
  options: BattleOptions,
  almanac: Almanac,
  rng: Rng,
): { battle: Battle; events: BattleEvent[] } {
  const bout = new Bout(newBattle(owner, opponent, options, almanac), almanac, rng);
  open(bout);
  return { battle: bout.battle, events: proceed(bout) };
}

/** Answers `battle.request`. Throws a `RangeError`, and changes nothing, if `choice` is no answer. */
export function update(battle: Battle, choice: Choice, almanac: Almanac, rng: Rng): BattleEvent[] {
  const bout = new Bout(battle, almanac, rng);
  const request = battle.request!;
  checkChoice(bout, request, choice);
  battle.request = null;
  if (!answer(bout, request, choice)) battle.request = request;
  return proceed(bout);
}

function proceed(bout: Bout): BattleEvent[] {
  const { battle } = bout;
  while (!battle.request) {
    perform(bout, battle.agenda.shift()!);
    bout.showChanges();
  }
  return bout.events;
}

function perform(bout: Bout, step: Step): void {
  const { battle } = bout;
  switch (step.do) {
    case "beginTurn":
      return beginTurn(bout);
    case "act":
      return act(bout, battle[step.side]);
    case "suffer":
      return suffer(bout, battle[step.side]);
    case "endTurn":
      return endTurn(bout);
    case "beginSafariTurn":
      return safariTurn(bout);
    case "fainted":
      return fainted(bout, step.side);
    case "share":
      return share(bout, step.withAll);
    case "gain":
      return gain(bout, step.slot, step.withAll);
    case "endSharing":
      return endSharing(bout);
    case "afterEnemyFainted":
      return afterEnemyFainted(bout);
    case "replacePlayer":
      return replacePlayer(bout);
    case "replaceEnemy":
      return replaceEnemy(bout);
    case "finish":
      return finish(bout, step.outcome);
    case "evolve":
      return offerEvolution(bout, step.slot);
    case "close":
      battle.request = { kind: "over", outcome: step.outcome };
  }
}
