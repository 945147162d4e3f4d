import type { Bout } from "../bout.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";

export const bide: Effect = {
  status(bout, user, target) {
    user.volatile.biding = true;
    user.bideDamage = 0;
    // GLITCH: the target's move loses its effect too, which matters to one that goes on with it.
    user.move.effect = target.move.effect = "NO_ADDITIONAL_EFFECT";
    user.attacksLeft = (bout.rng.byte() & 1) + 2;
    bout.animatePair(user, ANIMATIONS.powerUp, "status");
  },
};

/**
 * A later turn. Says whether the energy is unleashed, with its damage settled.
 * GLITCH: it stores the last damage whether or not that is new, and hits through Fly and Dig.
 */
export function storeEnergy(bout: Bout, user: Fighter): boolean {
  const { battle } = bout;
  user.bideDamage = user.bideDamage + battle.damage & 0xffff;
  if (--user.attacksLeft > 0) return false;
  user.volatile.biding = false;
  bout.tell(user, "UnleashedEnergyText");
  user.move.power = 1;
  battle.damage = user.bideDamage * 2 & 0xffff;
  battle.missed = battle.damage === 0;
  user.bideDamage = 0;
  return true;
}
