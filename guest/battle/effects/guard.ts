/** Moves that put something up around their user. */

import { type Effect, failWith } from "./effect.ts";

/** Sets a condition that lasts while the user is out. */
export const guard = (
  condition: "mist" | "focusEnergy" | "lightScreen" | "reflect",
  label: string,
): Effect => ({
  instead(bout, user) {
    if (user.volatile[condition]) return failWith(bout, user);
    user.volatile[condition] = true;
    bout.animateMove(user);
    bout.tell(user, label);
  },
});

export const substitute: Effect = {
  instead(bout, user) {
    bout.pause(50);
    if (user.volatile.substitute) return bout.tell(user, "HasSubstituteText");
    user.substituteHp = user.stats.hp >> 2;
    // GLITCH: with exactly a quarter left, the user pays it all and faints.
    if (user.hp < user.substituteHp) return bout.tell(user, "TooWeakSubstituteText");
    user.volatile.substitute = true;
    bout.animateMove(user);
    bout.tell(user, "SubstituteText");
    bout.changeHp(user, -user.substituteHp);
  },
};
