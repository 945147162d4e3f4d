/** Doors, gates and barriers: blocks of a map that follow the story. */

import { OPS } from "../../schema/ops.ts";
import type { World, WorldContext } from "../world/world.ts";
import type { Scene } from "./scene.ts";
import type { Script } from "../base/script.ts";
import type { Door } from "./story.ts";

/** A pause before a door moves, so that the eye catches it. */
const BEAT_TICKS = 12;
/** A door slides into the floor, or out of it, a pixel a tick. None is taller than this. */
const SLIDE_PIXELS = 32;

/** Gives each door of the current map its block, at once. */
export function setDoors({ world }: WorldContext, scene: Scene, doors: readonly Door[]): void {
  for (const door of doors) {
    world.replaceBlock(...door.at, dueBlock(world, scene, door));
  }
}

/** The same where the player can see and hear it. It takes no time if no door has to move. */
export function* moveDoors(game: WorldContext, scene: Scene, doors: readonly Door[]): Script {
  const { speaker, display, world } = game;
  const moves = doors.map((door) => ({
    at: door.at,
    opens: door.isOpen(scene),
    from: world.area.blockAt(door.at[0] * 2, door.at[1] * 2),
    to: dueBlock(world, scene, door),
  })).filter(({ from, to }) => from !== to);
  if (moves.length === 0) return;
  yield* scene.wait(BEAT_TICKS);
  yield* speaker.finish();
  speaker.play("SFX_GO_INSIDE");

  // The open block stands throughout, and the shut one slides through it.
  for (const { at, opens, to } of moves) if (opens) world.replaceBlock(...at, to);
  for (let slid = 1; slid < SLIDE_PIXELS; slid++) {
    for (const { at, opens, from, to } of moves) {
      if (opens) display.ops.write(OPS.sinkBlock, ...at, from, slid);
      else display.ops.write(OPS.sinkBlock, ...at, to, SLIDE_PIXELS - slid);
    }
    yield;
  }
  for (const { at, to } of moves) display.ops.write(OPS.sinkBlock, ...at, to, 0);
  setDoors(game, scene, doors);
}

function dueBlock({ area: { map } }: World, scene: Scene, door: Door): number {
  const [blockX, blockY] = door.at;
  const block = door.isOpen(scene) ? door.open : door.shut;
  return block ?? map.blocks[blockY * map.widthBlocks + blockX];
}
