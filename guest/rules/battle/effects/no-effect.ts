/** Moves that change nothing in the fight. */

import type { Effect } from "./effect.ts";

/** GLITCH: the player picks up what an enemy scatters, too. */
export const payDay: Effect = {
  always(context, user) {
    context.battle.payDay += user.level * 2;
    context.tell(user, "CoinsScatteredText");
  },
};

export const splash: Effect = {
  instead(context, user) {
    context.animateMove(user);
    context.tell(user, "NoEffectText");
  },
};
