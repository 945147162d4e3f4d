/** Moves that change nothing in the fight. */

import type { Effect } from "./effect.ts";

/** GLITCH: the player picks up what an enemy scatters, too. */
export const payDay: Effect = {
  always(bout, user) {
    bout.battle.payDay += user.level * 2;
    bout.tell(user, "CoinsScatteredText");
  },
};

export const splash: Effect = {
  instead(bout, user) {
    bout.animateMove(user);
    bout.tell(user, "NoEffectText");
  },
};
