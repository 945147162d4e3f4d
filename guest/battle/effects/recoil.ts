/** Moves that cost their user something. */

import { dealDamage } from "../damage.ts";
import type { Effect } from "./effect.ts";

export const recoil: Effect = {
  always(bout, user) {
    const share = bout.battle.damage >> (bout.uses(user, "STRUGGLE") ? 1 : 2);
    bout.changeHp(user, -Math.max(1, share));
    bout.tell(user, "HitWithRecoilText");
  },
};

export const jumpKick: Effect = {
  onMiss(bout, user) {
    // GLITCH: the crash is an eighth of a damage that the miss has already cleared.
    bout.battle.damage = Math.max(1, bout.battle.damage >> 3);
    bout.tell(user, "KeptGoingAndCrashedText");
    dealDamage(bout, user, user);
  },
};

export const explode: Effect = {
  always(bout, user) {
    bout.changeHp(user, -user.hp);
    user.status = 0;
    user.volatile.seeded = false;
  },
};

export const hyperBeam: Effect = {
  after(_bout, user) {
    user.volatile.recharging = true;
  },
};
