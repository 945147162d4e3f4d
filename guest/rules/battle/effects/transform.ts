/** Moves by which the user takes after its target. */

import type { Effect } from "./effect.ts";

const COPIED_PP = 5;

export const transform: Effect = {
  instead(context, user, target) {
    if (user.side === "player") {
      user.selectedSlot = 0;
      // GLITCH: the test for Fly and Dig looks at the wrong side, and for an enemy at neither.
      if (user.volatile.invulnerable) return context.tell(user, "ButItFailedText");
    } else {
      // GLITCH: after a second Transform, its own values are those that it first copied.
      context.battle.enemyOwnDvs = user.dvs;
    }
    user.volatile.transformed = true;
    user.species = target.species;
    user.types = [...target.types];
    user.dvs = target.dvs;
    user.moves = [...target.moves];
    user.pp = target.moves.map((move) => move === 0 ? 0 : COPIED_PP);
    user.stats = { ...target.stats, hp: user.stats.hp };
    user.unmodified = { ...target.unmodified, hp: user.unmodified.hp };
    user.stages = { ...target.stages };
    context.animateMove(user);
    context.tell(user, "TransformedText", {
      wNameBuffer: context.battleData.species(user.species).displayName,
    });
  },
};

export const conversion: Effect = {
  instead(context, user, target) {
    if (target.volatile.invulnerable) return context.tell(user, "ButItFailedText");
    user.types = [...target.types];
    context.animateMove(user);
    context.tell(user, "ConvertedTypeText");
  },
};
