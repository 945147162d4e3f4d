import type { BattleContext } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";
import { rollTwoToFive } from "./multi-hit.ts";

/** GLITCH: it holds even a target that is immune to its damage. */
export const trapping: Effect = {
  before(context, user, target) {
    // GLITCH: hit or miss, the target stops recharging, and so uses Hyper Beam again unasked.
    target.volatile.recharging = false;
    user.volatile.trapping = true;
    user.attacksLeft = rollTwoToFive(context) - 1;
  },
};

/** A later turn, which repeats the last damage and cannot miss. */
export function keepTrapping(context: BattleContext, user: Fighter): void {
  context.tell(user, "AttackContinuesText");
  user.attacksLeft = user.attacksLeft - 1 & 0xff;
}
