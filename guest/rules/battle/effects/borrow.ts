/** Moves that use or learn another move. */

import { EFFECT_NAMES } from "../../../../schema/records/move.ts";
import { hits } from "../accuracy.ts";
import type { BattleContext } from "../context.ts";
import { type Fighter, loadMove } from "../fighter.ts";
import { refundPp } from "../pp.ts";
import type { Effect } from "./effect.ts";

function goOnWith(context: BattleContext, user: Fighter, move: number): true {
  loadMove(context.battleData, user, user.selected = move);
  refundPp(context, user);
  return true;
}

export const mirrorMove: Effect = {
  borrow(context, user, { lastUsed }) {
    if (lastUsed !== 0 && lastUsed !== user.move.id) return goOnWith(context, user, lastUsed);
    user.selected = lastUsed;
    context.tell(user, "MirrorMoveFailedText");
    return false;
  },
};

export const metronome: Effect = {
  borrow(context, user) {
    const { battleData } = context;
    const struggle = battleData.find("move", "STRUGGLE");
    context.animateMove(user);
    const canPick = (id: number) =>
      id !== struggle && battleData.hasMove(id) &&
      EFFECT_NAMES[battleData.move(id).effect] !== "METRONOME_EFFECT";
    return goOnWith(context, user, context.rollUntil(canPick));
  },
};

/** The player chooses what to copy, and an enemy takes its chance. */
export const mimic: Effect = {
  instead(context, user, { moves }) {
    context.pause(50);
    if (!hits(context, user) || !moves.some(Boolean)) return context.tell(user, "ButItFailedText");
    if (user.side === "player") {
      context.battle.request = { kind: "mimic", moves: moves.filter((move) => move !== 0) };
      return;
    }
    copyMove(
      context,
      user,
      user.selectedSlot,
      context.rollUntil((move) => move !== 0, (roll) => moves[roll & 3]),
    );
  },
};

/** GLITCH: the copy takes the slot under the cursor, which need not be that of Mimic. */
export function copyMove(context: BattleContext, user: Fighter, slot: number, move: number): void {
  user.moves[slot] = move;
  context.animateMove(user);
  context.tell(user, "MimicLearnedMoveText", {
    wNameBuffer: context.battleData.move(move).displayName,
  });
}
