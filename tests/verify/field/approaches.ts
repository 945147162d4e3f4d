/** Where the player can stand to reach something. */

import { passage } from "../../../guest/world/terrain.ts";
import {
  DOWN,
  type Facing,
  LEFT,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../../schema/records/facing.ts";
import { guestAt } from "./comparison.ts";

export const FACINGS: readonly Facing[] = [DOWN, UP, LEFT, RIGHT];

export interface Approach {
  /** `MAP:X,Y`. */
  readonly place: string;
  readonly facing: Facing;
  /** Whether the ground lets a step go ahead from here. */
  readonly open: boolean;
  /** Whether somebody stands here in a new game. */
  readonly taken: boolean;
}

/** The walkable cells of a map that face a cell. Those with no warp under them come first. */
export function approachesTo(map: string, cellX: number, cellY: number): Approach[] {
  const { world } = guestAt(`${map}:0,0`).game;
  return FACINGS
    .map((facing) => ({ facing, x: cellX - STEP_X[facing], y: cellY - STEP_Y[facing] }))
    .filter(({ x, y }) => world.area.isWalkable(x, y))
    .sort((a, b) => +!!world.area.warpAt(a.x, a.y) - +!!world.area.warpAt(b.x, b.y))
    .map(({ facing, x, y }) => ({
      place: `${map}:${x},${y}`,
      facing,
      open: passage(world, x, y, facing) === "open",
      taken: world.crowd.at(x, y) !== undefined,
    }));
}
