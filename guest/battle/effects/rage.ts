import type { Bout } from "../bout.ts";
import type { Fighter } from "../fighter.ts";
import { HIGHEST_STAGE } from "../modifiers.ts";
import type { Effect } from "./effect.ts";
import { raiseStage } from "./stages.ts";

export const rage: Effect = {
  always(_bout, user) {
    user.volatile.raging = true;
  },
};

/** `HandleBuildingRage`. GLITCH: Disable and an Explosion that misses build it too. */
export function buildRage(bout: Bout, victim: Fighter): void {
  if (!victim.volatile.raging || victim.stages.attack === HIGHEST_STAGE) return;
  bout.tell(victim, "BuildingRageText");
  raiseStage(bout, victim, "attack", 1, 0);
  victim.move.effect = "NO_ADDITIONAL_EFFECT";
}
