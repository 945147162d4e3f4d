import { hits } from "../accuracy.ts";
import type { BattleContext } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { type Effect, failWith } from "./effect.ts";

export function confuse(context: BattleContext, fighter: Fighter): void {
  fighter.volatile.confused = true;
  fighter.confusedTurns = (context.rng.byte() & 3) + 2;
}

export const confusion: Effect = {
  instead(context, user, target) {
    const { volatile } = target;
    if (volatile.substitute || !hits(context, user) || volatile.confused) {
      return failWith(context, user);
    }
    confuse(context, target);
    context.animateMove(user, "status");
    context.tell(user, "BecameConfusedText");
  },
};

/** GLITCH: this one passes through a substitute. */
export const mayConfuse: Effect = {
  after(context, user, target) {
    if (!context.chance(25) || target.volatile.confused) return;
    confuse(context, target);
    context.tell(user, "BecameConfusedText");
  },
};
