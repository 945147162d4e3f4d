/** Moves whose damage owes nothing to Attack and Defense. */

import type { Effect } from "./effect.ts";

export const superFang: Effect = { fixedDamage: (_context, _user, { hp }) => Math.max(1, hp >> 1) };

export const specialDamage: Effect = {
  fixedDamage(context, user) {
    const { level, side } = user;
    if (context.uses(user, "SEISMIC_TOSS") || context.uses(user, "NIGHT_SHADE")) return level;
    if (context.uses(user, "SONICBOOM")) return 20;
    if (context.uses(user, "DRAGON_RAGE")) return 40;
    // GLITCH: only an enemy's Psywave can do nothing.
    const least = side === "player" ? 1 : 0;
    // At level 1 the player's has no damage to find, and the cartridge rolls for ever.
    const limit = Math.max(least + 1, level + (level >> 1));
    return context.rollUntil((damage) => damage >= least && damage < limit);
  },
};

export const oneHitKnockout: Effect = {
  reckon({ battle }, user, target) {
    battle.missed = user.stats.speed < target.stats.speed;
    battle.blow = battle.missed ? "tooSlow" : "knockout";
    battle.damage = battle.missed ? 0 : 0xffff;
  },
};
