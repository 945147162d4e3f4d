/** Moves by which the user takes after its target. */

import type { Effect } from "./effect.ts";

const COPIED_PP = 5;

export const transform: Effect = {
  instead(bout, user, target) {
    if (user.side === "player") {
      user.selectedSlot = 0;
      // GLITCH: the test for Fly and Dig looks at the wrong side, and for an enemy at neither.
      if (user.volatile.invulnerable) return bout.tell(user, "ButItFailedText");
    } else {
      // GLITCH: after a second Transform, its own values are those that it first copied.
      bout.battle.enemyOwnDvs = user.dvs;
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
    bout.animateMove(user);
    bout.tell(user, "TransformedText", {
      wNameBuffer: bout.almanac.species(user.species).displayName,
    });
  },
};

export const conversion: Effect = {
  instead(bout, user, target) {
    if (target.volatile.invulnerable) return bout.tell(user, "ButItFailedText");
    user.types = [...target.types];
    bout.animateMove(user);
    bout.tell(user, "ConvertedTypeText");
  },
};
