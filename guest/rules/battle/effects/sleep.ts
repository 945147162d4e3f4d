import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import type { Effect } from "./effect.ts";

export const sleep: Effect = {
  status(context, user, target) {
    // GLITCH: one that is recharging always falls asleep, whatever its status was.
    if (!target.volatile.recharging) {
      if (target.status & STATUS.sleep) return context.tell(user, "AlreadyAsleepText");
      if (target.status !== 0 || !hits(context, user)) return context.tell(user, "DidntAffectText");
    }
    target.volatile.recharging = false;
    target.status = context.rollUntil((turns) => turns > 0, (roll) => roll & STATUS.sleep);
    context.animateMove(user, "status");
    context.tell(user, "FellAsleepText");
  },
};
