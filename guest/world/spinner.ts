/** Arrow tiles, which whirl the player along a path. */

import { OPS } from "../../schema/ops.ts";
import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../schema/records/facing.ts";
import type { Script } from "../base/script.ts";
import { WALK } from "./walker.ts";
import type { FieldContext } from "./context.ts";

const WHIRL: readonly Facing[] = [DOWN, LEFT, UP, RIGHT];
const QUARTER_TURN_TICKS = 4;
/** `LoadSpinnerArrowTiles`. Each of the two pictures shows for half of a step, and the usual one last. */
const ARROW_TICKS = 8;

/** Carries the player off the arrow underfoot, and off any other that this leads to. */
export function* spin({ display, field, speaker, world }: FieldContext): Script {
  const { area, player } = world;
  let ticks = 0;
  for (let legs; (legs = area.spinAt(player.cellX, player.cellY));) {
    speaker.play("SFX_ARROW_TILES");
    for (const { facing, cells } of legs) {
      for (let step = 0; step < cells; step++) {
        player.startStep(facing as Facing, WALK);
        while (player.pace !== 0) {
          if (ticks % ARROW_TICKS === 0) {
            display.ops.write(OPS.alternate, ~(ticks / ARROW_TICKS) & 1);
          }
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
