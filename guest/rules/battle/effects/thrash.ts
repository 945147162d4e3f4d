import type { BattleContext } from "../context.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import { confuse } from "./confusion.ts";
import type { Effect } from "./effect.ts";

export const thrash: Effect = {
  before(context, user) {
    user.volatile.thrashing = true;
    user.attacksLeft = (context.rng.byte() & 1) + 2;
    context.animatePair(user, ANIMATIONS.thrash, "status");
  },
};

/** A later turn. The last leaves the user confused. */
export function keepThrashing(context: BattleContext, user: Fighter): void {
  // GLITCH: Petal Dance goes on with the animation of Thrash.
  user.move.id = context.battleData.find("move", "THRASH") ?? user.move.id;
  context.tell(user, "ThrashingAboutText");
  if (--user.attacksLeft > 0) return;
  user.volatile.thrashing = false;
  confuse(context, user);
}
