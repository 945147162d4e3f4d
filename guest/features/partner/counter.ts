/** `PikachuWalksToNurseJoy`. */

import { DOWN, RIGHT, UP } from "../../../schema/records/facing.ts";
import type { Script } from "../../base/script.ts";
import type { FieldContext } from "../../world/context.ts";
import { sideOfPartner } from "../../world/partner.ts";

export const HOP_TICKS = 32;
export const HOP_PIXELS = 8;

/** Round the player if need be, and up onto the counter before them. */
export function* hopOntoCounter({ creatures, progress: { partner }, world }: FieldContext): Script {
  const side = sideOfPartner(partner, world.player);
  if (side === UP) return;
  partner.facing = UP;
  if (side === DOWN) yield* creatures.partner!.go(-1, -1, HOP_TICKS);
  yield* creatures.partner!.go(side === RIGHT ? -1 : 1, -1, HOP_TICKS, HOP_PIXELS);
}
