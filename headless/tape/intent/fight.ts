/** Plays a battle to its end by buttons, as a sensible player would. */

import { BUTTONS, type Status } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Driver } from "../driver.ts";

const { A, B, UP, DOWN, LEFT, RIGHT } = BUTTONS;
/** An hour. */
const LONGEST_BATTLE_TICKS = 216_000;
const ACTIONS = { fight: 0, item: 2, run: 3 };
const [YES, NO] = [0, 1];

export interface Tactics {
  /** Runs from a wild creature. */
  readonly flee?: boolean;
  /** Uses this item on every turn, for as long as the bag has one. */
  readonly item?: number;
  /** Stops at the first menu of the player's turn. */
  readonly untilTurn?: boolean;
}

/** Does nothing outside a battle. New moves replace the weakest, and nothing gets a nickname. */
export function fight(driver: Driver, tactics: Tactics = {}): void {
  for (let ticks = 0; driver.status().mode === "battle"; ticks++) {
    if (ticks > LONGEST_BATTLE_TICKS) {
      throw new InputError("The battle had not ended after an hour.");
    }
    const status = driver.status();
    if (tactics.untilTurn && status.menu?.name === "action") return;
    // Every press follows a tick with none, so that the game sees it as new.
    const pressing = status.waiting && ticks % 2 === 1;
    driver.hold(pressing ? buttonFor(driver, status, tactics) : 0);
  }
}

function buttonFor(driver: Driver, { menu, battle }: Status, { flee, item }: Tactics): number {
  if (!menu || !battle) return A;
  const { name, cursor } = menu;
  const { strengths, standing, wild, stalemate } = battle;
  const along = (line: number) => cursor === line ? A : cursor < line ? DOWN : UP;
  const across = (action: number) =>
    (cursor ^ action) & 1 ? action & 1 ? RIGHT : LEFT : along(action);
  const stack = () => driver.observation().bag.findIndex((stack) => stack.item === item);
  switch (name) {
    case "action":
      if (wild && (flee || stalemate)) return across(ACTIONS.run);
      return across(stack() >= 0 ? ACTIONS.item : ACTIONS.fight);
    case "safari":
      return across(flee ? ACTIONS.run : 0);
    case "bag":
      return stack() >= 0 ? along(stack()) : B;
    case "moves":
      return along(strengths.indexOf(Math.max(...strengths)));
    case "party":
      return along(standing.indexOf(true));
    case "forget":
      return along(battle.weakestMove);
    case "dexEntry":
    case "stats":
      return A;
    case "shift":
    case "nickname":
      return along(NO);
    default:
      return along(YES);
  }
}
