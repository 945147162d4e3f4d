import type { Bout } from "../bout.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import { confuse } from "./confusion.ts";
import type { Effect } from "./effect.ts";

export const thrash: Effect = {
  before(bout, user) {
    user.volatile.thrashing = true;
    user.attacksLeft = (bout.rng.byte() & 1) + 2;
    bout.animatePair(user, ANIMATIONS.thrash, "status");
  },
};

/** A later turn. The last leaves the user confused. */
export function keepThrashing(bout: Bout, user: Fighter): void {
  // GLITCH: Petal Dance goes on with the animation of Thrash.
  user.move.id = bout.almanac.find("move", "THRASH") ?? user.move.id;
  bout.tell(user, "ThrashingAboutText");
  if (--user.attacksLeft > 0) return;
  user.volatile.thrashing = false;
  confuse(bout, user);
}
