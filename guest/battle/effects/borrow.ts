/** Moves that use or learn another move. */

import { EFFECT_NAMES } from "../../../schema/records/move.ts";
import { hits } from "../accuracy.ts";
import type { Bout } from "../bout.ts";
import { type Fighter, loadMove } from "../fighter.ts";
import { refundPp } from "../pp.ts";
import type { Effect } from "./effect.ts";

function goOnWith(bout: Bout, user: Fighter, move: number): true {
  loadMove(bout.almanac, user, user.selected = move);
  refundPp(bout, user);
  return true;
}

export const mirrorMove: Effect = {
  borrow(bout, user, { lastUsed }) {
    if (lastUsed !== 0 && lastUsed !== user.move.id) return goOnWith(bout, user, lastUsed);
    user.selected = lastUsed;
    bout.tell(user, "MirrorMoveFailedText");
    return false;
  },
};

export const metronome: Effect = {
  borrow(bout, user) {
    const { almanac } = bout;
    const struggle = almanac.find("move", "STRUGGLE");
    bout.animateMove(user);
    const canPick = (id: number) =>
      id !== struggle && almanac.hasMove(id) &&
      EFFECT_NAMES[almanac.move(id).effect] !== "METRONOME_EFFECT";
    return goOnWith(bout, user, bout.rollUntil(canPick));
  },
};

/** The player chooses what to copy, and an enemy takes its chance. */
export const mimic: Effect = {
  instead(bout, user, { moves }) {
    bout.pause(50);
    if (!hits(bout, user) || !moves.some(Boolean)) return bout.tell(user, "ButItFailedText");
    if (user.side === "player") {
      bout.battle.request = { kind: "mimic", moves: moves.filter((move) => move !== 0) };
      return;
    }
    copyMove(
      bout,
      user,
      user.selectedSlot,
      bout.rollUntil((move) => move !== 0, (roll) => moves[roll & 3]),
    );
  },
};

/** GLITCH: the copy takes the slot under the cursor, which need not be that of Mimic. */
export function copyMove(bout: Bout, user: Fighter, slot: number, move: number): void {
  user.moves[slot] = move;
  bout.animateMove(user);
  bout.tell(user, "MimicLearnedMoveText", { wNameBuffer: bout.almanac.move(move).displayName });
}
