/** Moves that cost their user something. */

import { dealDamage } from "../damage.ts";
import type { Effect } from "./effect.ts";

export const recoil: Effect = {
  always(context, user) {
    const share = context.battle.damage >> (context.uses(user, "STRUGGLE") ? 1 : 2);
    context.changeHp(user, -Math.max(1, share));
    context.tell(user, "HitWithRecoilText");
  },
};

export const jumpKick: Effect = {
  onMiss(context, user) {
    // GLITCH: the crash is an eighth of a damage that the miss has already cleared.
    context.battle.damage = Math.max(1, context.battle.damage >> 3);
    context.tell(user, "KeptGoingAndCrashedText");
    dealDamage(context, user, user);
  },
};

export const explode: Effect = {
  always(context, user) {
    context.changeHp(user, -user.hp);
    user.status = 0;
    user.volatile.seeded = false;
  },
};

export const hyperBeam: Effect = {
  after(_context, user) {
    user.volatile.recharging = true;
  },
};
