/** Arrow tiles, which whirl the player along a path. */

import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../schema/records/facing.ts";
import type { Script } from "../base/script.ts";
import { WALK } from "./walker.ts";
import type { FieldContext } from "./context.ts";

const WHIRL: readonly Facing[] = [DOWN, LEFT, UP, RIGHT];
const QUARTER_TURN_TICKS = 4;

/** Carries the player off the arrow underfoot, and off any other that this leads to. */
export function* spin({ field, speaker, world }: FieldContext): Script {
  const { area, player } = world;
  let ticks = 0;
  for (let legs; (legs = area.spinAt(player.cellX, player.cellY));) {
    speaker.play("SFX_ARROW_TILES");
    for (const { facing, cells } of legs) {
      for (let step = 0; step < cells; step++) {
        player.startStep(facing as Facing, WALK);
        while (player.pace !== 0) {
          player.facing = WHIRL[ticks++ / QUARTER_TURN_TICKS & 3];
          player.strideTicks = 0;
          yield;
          world.update(false);
        }
      }
      field.face(facing as Facing);
    }
  }
}
