/** `TryPushingBoulder`. */

import { type Facing, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import type { Game } from "../game.ts";
import { delay, type Script } from "../script/script.ts";
import type { Person } from "./person.ts";
import { isBarred } from "./terrain.ts";
import { STROLL } from "./walker.ts";
import type { World } from "./world.ts";

/** The caves' steps, which can be walked on but not rolled over. */
const STEPS_TILE = 0x15;
/** `AnimateBoulderDust`. */
const DUST_TICKS = 24;

/** `CheckForCollisionWhenPushingBoulder`: whether the cell beyond the one faced is free. */
export function hasRoomToRoll({ area, crowd, player }: World, facing: Facing): boolean {
  const x = player.cellX + 2 * STEP_X[facing];
  const y = player.cellY + 2 * STEP_Y[facing];
  const beyond = area.tileAt(x, y);
  return area.isWalkable(x, y) && beyond !== STEPS_TILE && !crowd.at(x, y) &&
    !isBarred(area.tileset.landBarriers, area.tileAt(player.cellX, player.cellY), beyond);
}

/** The player stays put. */
export function* roll({ world, speaker }: Game, boulder: Person, facing: Facing): Script {
  speaker.play("SFX_PUSH_BOULDER");
  boulder.startStep(facing, STROLL);
  while (boulder.pace !== 0) {
    world.update(false);
    yield;
  }
  yield* delay(DUST_TICKS);
  speaker.play("SFX_CUT");
}
