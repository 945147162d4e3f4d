/** The PP of fighters, which the player's party shares. */

import type { Almanac } from "../party/almanac.ts";
import { moveCount, PP_BITS } from "../party/moves.ts";
import type { Bout } from "./bout.ts";
import type { Fighter } from "./fighter.ts";

/** `DecrementPP`. GLITCH: a move that is forced on a slot with no PP wraps it round to 63. */
export function spendPp(bout: Bout, user: Fighter): void {
  const { biding, thrashing, multiHit, raging, transformed } = user.volatile;
  if (biding || thrashing || multiHit || raging) return;
  if (user.selected === bout.almanac.find("move", "STRUGGLE")) return;
  for (const { pp } of transformed ? [user] : [user, bout.active]) {
    pp[user.selectedSlot] = pp[user.selectedSlot] - 1 & 0xff;
  }
}

/**
 * `IncrementMovePP`, so that a move and the one that it borrows cost one point between them.
 * GLITCH: it also refunds those who did not pay: an enemy, and the party's copy after Transform.
 */
export function refundPp(bout: Bout, user: Fighter): void {
  for (const { pp } of user.side === "player" ? [user, bout.active] : [user]) {
    pp[user.selectedSlot] = pp[user.selectedSlot] + 1 & 0xff;
  }
}

/** Whether the move menu would accept a slot. */
export function isSelectable(almanac: Almanac, fighter: Fighter, slot: number): boolean {
  const { moves, pp, volatile } = fighter;
  return slot < moveCount(fighter) && almanac.hasMove(moves[slot]) && (pp[slot] & PP_BITS) !== 0 &&
    volatile.disabled?.slot !== slot;
}

/**
 * `AnyMoveToSelect`. The cartridge also counts PP in empty slots, and PP Ups under Disable, and
 * then offers a menu in which nothing can be chosen; here that is Struggle too.
 */
export function mustStruggle(almanac: Almanac, fighter: Fighter): boolean {
  return !fighter.moves.some((_, slot) => isSelectable(almanac, fighter, slot));
}
