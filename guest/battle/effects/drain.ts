import { hits } from "../accuracy.ts";
import { type Effect, failWith } from "./effect.ts";

/** GLITCH: it drains a substitute too, and halves the damage that Counter and Bide will find. */
export const drain = (label: string): Effect => ({
  always(bout, user) {
    const { battle } = bout;
    battle.damage = Math.max(1, battle.damage >> 1);
    bout.changeHp(user, battle.damage);
    bout.writeBack();
    bout.tell(user, label);
  },
});

export const leechSeed: Effect = {
  instead(bout, user, target) {
    if (!hits(bout, user) || bout.hasType(target, "GRASS") || target.volatile.seeded) {
      return failWith(bout, user, "EvadedAttackText");
    }
    target.volatile.seeded = true;
    bout.animateMove(user);
    bout.tell(user, "WasSeededText");
  },
};
