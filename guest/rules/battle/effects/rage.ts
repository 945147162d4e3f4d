import type { BattleContext } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { HIGHEST_STAGE } from "../modifiers.ts";
import type { Effect } from "./effect.ts";
import { raiseStage } from "./stages.ts";

export const rage: Effect = {
  always(_context, user) {
    user.volatile.raging = true;
  },
};

/** `HandleBuildingRage`. GLITCH: Disable and an Explosion that misses build it too. */
export function buildRage(context: BattleContext, victim: Fighter): void {
  if (!victim.volatile.raging || victim.stages.attack === HIGHEST_STAGE) return;
  context.tell(victim, "BuildingRageText");
  raiseStage(context, victim, "attack", 1, 0);
  victim.move.effect = "NO_ADDITIONAL_EFFECT";
}
