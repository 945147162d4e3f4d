import type { Bout } from "../bout.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";
import { rollTwoToFive } from "./multi-hit.ts";

/** GLITCH: it holds even a target that is immune to its damage. */
export const trapping: Effect = {
  before(bout, user, target) {
    // GLITCH: hit or miss, the target stops recharging, and so uses Hyper Beam again unasked.
    target.volatile.recharging = false;
    user.volatile.trapping = true;
    user.attacksLeft = rollTwoToFive(bout) - 1;
  },
};

/** A later turn, which repeats the last damage and cannot miss. */
export function keepTrapping(bout: Bout, user: Fighter): void {
  bout.tell(user, "AttackContinuesText");
  user.attacksLeft = user.attacksLeft - 1 & 0xff;
}
