import { PP_BITS } from "../../party/moves.ts";
import { hits } from "../accuracy.ts";
import type { Effect } from "./effect.ts";

export const disable: Effect = {
  after(context, user, target) {
    const { moves, pp, volatile } = target;
    if (!hits(context, user) || volatile.disabled || !moves.some(Boolean)) {
      return context.tell(user, "ButItFailedText");
    }
    const paysPp = target.side === "player";
    const known = (slot: number) => moves[slot] !== 0;
    const pick = () => context.rollUntil(known, (roll) => roll & 3);
    let slot = pick();
    if (paysPp && !pp.some((points, at) => known(at) && points & PP_BITS)) {
      return context.tell(user, "ButItFailedText");
    }
    while (paysPp && pp[slot] === 0) slot = pick();
    volatile.disabled = { slot, move: moves[slot], turns: (context.rng.byte() & 7) + 1 };
    context.animateMove(user, "status");
    context.tell(user, "MoveWasDisabledText", {
      wNameBuffer: context.battleData.move(moves[slot]).displayName,
    });
  },
};
