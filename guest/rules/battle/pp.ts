/** The PP of fighters, which the player's party shares. */

import type { BattleData } from "../../data/battle-data.ts";
import { moveCount, PP_BITS } from "../party/moves.ts";
import type { BattleContext } from "./context.ts";
import type { Fighter } from "./fighter.ts";

/** `DecrementPP`. GLITCH: a move that is forced on a slot with no PP wraps it round to 63. */
export function spendPp(context: BattleContext, user: Fighter): void {
  const { biding, thrashing, multiHit, raging, transformed } = user.volatile;
  if (biding || thrashing || multiHit || raging) return;
  if (user.selected === context.battleData.find("move", "STRUGGLE")) return;
  for (const { pp } of transformed ? [user] : [user, context.active]) {
    pp[user.selectedSlot] = pp[user.selectedSlot] - 1 & 0xff;
  }
}

/**
 * `IncrementMovePP`, so that a move and the one that it borrows cost one point between them.
 * GLITCH: it also refunds those who did not pay: an enemy, and the party's copy after Transform.
 */
export function refundPp(context: BattleContext, user: Fighter): void {
  for (const { pp } of user.side === "player" ? [user, context.active] : [user]) {
    pp[user.selectedSlot] = pp[user.selectedSlot] + 1 & 0xff;
  }
}

/** Whether the move menu would accept a slot. */
export function isSelectable(battleData: BattleData, fighter: Fighter, slot: number): boolean {
  const { moves, pp, volatile } = fighter;
  return slot < moveCount(fighter) && battleData.hasMove(moves[slot]) &&
    (pp[slot] & PP_BITS) !== 0 &&
    volatile.disabled?.slot !== slot;
}

/**
 * `AnyMoveToSelect`. The cartridge also counts PP in empty slots, and PP Ups under Disable, and
 * then offers a menu in which nothing can be chosen; here that is Struggle too.
 */
export function mustStruggle(battleData: BattleData, fighter: Fighter): boolean {
  return !fighter.moves.some((_, slot) => isSelectable(battleData, fighter, slot));
}
