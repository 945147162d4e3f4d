import { hits } from "../accuracy.ts";
import type { Action } from "./effect.ts";

/**
 * `HandleCounterMove`: settles the damage and the hit, if the move is Counter.
 * GLITCH: it doubles the last damage done by anyone, in any turn, and judges it by whichever move
 * the target last loaded, even one that was only under the menu's cursor.
 */
export const counter: Action<boolean> = (context, user, target) => {
  const { battle, battleData } = context;
  const id = battleData.find("move", "COUNTER");
  if (user.selected !== id) return false;
  const { power, type } = target.move;
  const physical = type === battleData.find("type", "NORMAL") ||
    type === battleData.find("type", "FIGHTING");
  battle.missed = target.selected === id || power === 0 || !physical || battle.damage === 0;
  if (!battle.missed) {
    battle.damage = Math.min(0xffff, battle.damage * 2);
    hits(context, user);
  }
  return true;
};
