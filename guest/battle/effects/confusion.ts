import { hits } from "../accuracy.ts";
import type { Bout } from "../bout.ts";
import type { Fighter } from "../fighter.ts";
import { type Effect, failWith } from "./effect.ts";

export function confuse(bout: Bout, fighter: Fighter): void {
  fighter.volatile.confused = true;
  fighter.confusedTurns = (bout.rng.byte() & 3) + 2;
}

export const confusion: Effect = {
  instead(bout, user, target) {
    const { volatile } = target;
    if (volatile.substitute || !hits(bout, user) || volatile.confused) return failWith(bout, user);
    confuse(bout, target);
    bout.animateMove(user, "status");
    bout.tell(user, "BecameConfusedText");
  },
};

/** GLITCH: this one passes through a substitute. */
export const mayConfuse: Effect = {
  after(bout, user, target) {
    if (!bout.chance(25) || target.volatile.confused) return;
    confuse(bout, target);
    bout.tell(user, "BecameConfusedText");
  },
};
