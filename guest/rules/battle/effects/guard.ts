/** Moves that put something up around their user. */

import { type Effect, failWith } from "./effect.ts";

/** Sets a condition that lasts while the user is out. */
export const guard = (
  condition: "mist" | "focusEnergy" | "lightScreen" | "reflect",
  label: string,
): Effect => ({
  instead(context, user) {
    if (user.volatile[condition]) return failWith(context, user);
    user.volatile[condition] = true;
    context.animateMove(user);
    context.tell(user, label);
  },
});

export const substitute: Effect = {
  instead(context, user) {
    context.pause(50);
    if (user.volatile.substitute) return context.tell(user, "HasSubstituteText");
    user.substituteHp = user.stats.hp >> 2;
    // GLITCH: with exactly a quarter left, the user pays it all and faints.
    const least = user.substituteHp + Number(context.battleData.mends("fatalSubstitute"));
    if (user.hp < least) return context.tell(user, "TooWeakSubstituteText");
    user.volatile.substitute = true;
    context.animateMove(user);
    context.tell(user, "SubstituteText");
    context.changeHp(user, -user.substituteHp);
  },
};
