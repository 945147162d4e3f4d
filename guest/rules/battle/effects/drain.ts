import { hits } from "../accuracy.ts";
import { type Effect, failWith } from "./effect.ts";

/** GLITCH: it drains a substitute too, and halves the damage that Counter and Bide will find. */
export const drain = (label: string): Effect => ({
  always(context, user) {
    const { battle } = context;
    battle.damage = Math.max(1, battle.damage >> 1);
    context.changeHp(user, battle.damage);
    context.writeBack();
    context.tell(user, label);
  },
});

export const leechSeed: Effect = {
  instead(context, user, target) {
    if (!hits(context, user) || context.hasType(target, "GRASS") || target.volatile.seeded) {
      return failWith(context, user, "EvadedAttackText");
    }
    target.volatile.seeded = true;
    context.animateMove(user);
    context.tell(user, "WasSeededText");
  },
};
