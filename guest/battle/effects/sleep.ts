import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import type { Effect } from "./effect.ts";

export const sleep: Effect = {
  status(bout, user, target) {
    // GLITCH: one that is recharging always falls asleep, whatever its status was.
    if (!target.volatile.recharging) {
      if (target.status & STATUS.sleep) return bout.tell(user, "AlreadyAsleepText");
      if (target.status !== 0 || !hits(bout, user)) return bout.tell(user, "DidntAffectText");
    }
    target.volatile.recharging = false;
    target.status = bout.rollUntil((turns) => turns > 0, (roll) => roll & STATUS.sleep);
    bout.animateMove(user, "status");
    bout.tell(user, "FellAsleepText");
  },
};
