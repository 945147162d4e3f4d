import { PP_BITS } from "../../party/moves.ts";
import { hits } from "../accuracy.ts";
import type { Effect } from "./effect.ts";

export const disable: Effect = {
  after(bout, user, target) {
    const { moves, pp, volatile } = target;
    if (!hits(bout, user) || volatile.disabled || !moves.some(Boolean)) {
      return bout.tell(user, "ButItFailedText");
    }
    const paysPp = target.side === "player";
    const known = (slot: number) => moves[slot] !== 0;
    const pick = () => bout.rollUntil(known, (roll) => roll & 3);
    let slot = pick();
    if (paysPp && !pp.some((points, at) => known(at) && points & PP_BITS)) {
      return bout.tell(user, "ButItFailedText");
    }
    while (paysPp && pp[slot] === 0) slot = pick();
    volatile.disabled = { slot, move: moves[slot], turns: (bout.rng.byte() & 7) + 1 };
    bout.animateMove(user, "status");
    bout.tell(user, "MoveWasDisabledText", {
      wNameBuffer: bout.almanac.move(moves[slot]).displayName,
    });
  },
};
