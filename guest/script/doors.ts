/** Doors, gates and barriers: blocks of a map that follow the story. */

import { OPS } from "../../schema/ops.ts";
import type { Game } from "../game.ts";
import type { Scene } from "./scene.ts";
import type { Script } from "../base/script.ts";
import type { Names } from "./story.ts";

export interface Door<N extends Names = Names> {
  readonly at: readonly [blockX: number, blockY: number];
  /** Its two blocks. One that is left out is the map's own. */
  readonly shut?: number;
  readonly open?: number;
  isOpen(scene: Scene<N>): boolean;
  /** What A does to it while it is shut. */
  examine?(scene: Scene<N>): Script;
}

/** A pause before a door moves, so that the eye catches it. */
const BEAT_TICKS = 12;
/** A door slides into the floor, or out of it, a pixel a tick. None is taller than this. */
const SLIDE_PIXELS = 32;

/** Gives each door of the current map its block, at once. */
export function hangDoors(game: Game): void {
  for (const door of game.mapScript?.doors ?? []) {
    game.world.replaceBlock(...door.at, dueBlock(game, door));
  }
}

/** The same where the player can see and hear it. It takes no time if no door has to move. */
export function* moveDoors(game: Game): Script {
  const { scene, speaker, display, world } = game;
  const moves = (game.mapScript?.doors ?? []).map((door) => ({
    at: door.at,
    opens: door.isOpen(scene),
    from: world.area.blockAt(door.at[0] * 2, door.at[1] * 2),
    to: dueBlock(game, door),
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
  hangDoors(game);
}

/** The script of the shut door that bars a cell, if it has one. */
export function examineDoor(game: Game, cellX: number, cellY: number): Script | undefined {
  const { mapScript, scene, world: { area } } = game;
  const door = mapScript?.doors?.find(({ at }) => at[0] === cellX >> 1 && at[1] === cellY >> 1);
  if (door && !door.isOpen(scene) && !area.isWalkable(cellX, cellY)) return door.examine?.(scene);
}

function dueBlock({ scene, world: { area: { map } } }: Game, door: Door): number {
  const [blockX, blockY] = door.at;
  const block = door.isOpen(scene) ? door.open : door.shut;
  return block ?? map.blocks[blockY * map.widthBlocks + blockX];
}
