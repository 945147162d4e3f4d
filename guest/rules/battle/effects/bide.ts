import type { BattleContext } from "../context.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";

export const bide: Effect = {
  status(context, user, target) {
    user.volatile.biding = true;
    user.bideDamage = 0;
    // GLITCH: the target's move loses its effect too, which matters to one that goes on with it.
    user.move.effect = target.move.effect = "NO_ADDITIONAL_EFFECT";
    user.attacksLeft = (context.rng.byte() & 1) + 2;
    context.animatePair(user, ANIMATIONS.powerUp, "status");
  },
};

/**
 * A later turn. Says whether the energy is unleashed, with its damage settled.
 * GLITCH: it stores the last damage whether or not that is new, and hits through Fly and Dig.
 */
export function storeEnergy(context: BattleContext, user: Fighter): boolean {
  const { battle } = context;
  user.bideDamage = user.bideDamage + battle.damage & 0xffff;
  if (--user.attacksLeft > 0) return false;
  user.volatile.biding = false;
  context.tell(user, "UnleashedEnergyText");
  user.move.power = 1;
  battle.damage = user.bideDamage * 2 & 0xffff;
  battle.missed = battle.damage === 0;
  user.bideDamage = 0;
  return true;
}
