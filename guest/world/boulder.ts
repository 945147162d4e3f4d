/** `TryPushingBoulder`. */

import { type Facing, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { glide, type Script } from "../base/script.ts";
import type { Area, Person } from "./area.ts";
import { DUST_TICKS, raiseDust } from "./debris.ts";
import { isBarred } from "./terrain.ts";
import { STROLL } from "./walker.ts";
import type { World } from "./world.ts";
import type { FieldContext } from "./context.ts";

/** The caves' steps, which can be walked on but not rolled over. */
const STEPS_TILE = 0x15;
const SINK_PIXELS = 24;

/** `CheckForCollisionWhenPushingBoulder`: whether the cell beyond the one faced is free. */
export function hasRoomToRoll({ area, crowd, player }: World, facing: Facing): boolean {
  const { cellX, cellY } = player;
  return canRoll(area, cellX, cellY, facing) &&
    !crowd.at(cellX + 2 * STEP_X[facing], cellY + 2 * STEP_Y[facing]);
}

/** Whether the ground lets a boulder be pushed from a cell. */
export function canRoll(area: Area, cellX: number, cellY: number, facing: Facing): boolean {
  const x = cellX + 2 * STEP_X[facing], y = cellY + 2 * STEP_Y[facing];
  const beyond = area.tileAt(x, y);
  return area.isWalkable(x, y) && beyond !== STEPS_TILE &&
    !isBarred(area.tileset.landBarriers, area.tileAt(cellX, cellY), beyond);
}

/** The player stays put. */
export function* roll(game: FieldContext, boulder: Person, facing: Facing): Script {
  const { world, speaker, hooks } = game;
  speaker.play("SFX_PUSH_BOULDER");
  boulder.startStep(facing, STROLL);
  while (boulder.pace !== 0) {
    world.update(false);
    yield;
  }
  const { cellX, cellY } = boulder;
  const goal = hooks.story().boulderGoal(cellX, cellY);
  yield* goal && world.area.fallAt(cellX, cellY)
    ? sink(boulder)
    : raiseDust(game, cellX, cellY, facing);
  yield* speaker.finish();
  speaker.play("SFX_CUT");
  if (goal) yield* goal();
  boulder.lift = 0;
  boulder.redraw();
}

/** It gathers speed, in the time that the cartridge gives to the dust. */
function sink(boulder: Person): Script {
  return glide(0, DUST_TICKS, DUST_TICKS, (tick) => {
    boulder.lift = -(SINK_PIXELS * tick * tick / (DUST_TICKS * DUST_TICKS) | 0);
    boulder.redraw();
  });
}
