/** Walks that a scene directs. They go through whatever is in the way, and take no warp. */

import {
  type Direction,
  DOWN,
  type Facing,
  facingOf,
  LEFT,
  opposite,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../schema/records/facing.ts";
import { STROLL, towards, WALK, type Walker } from "./walker.ts";
import type { Script } from "../base/script.ts";
import { Person } from "./area.ts";
import type { WorldContext } from "./world.ts";
import type { FieldContext } from "./context.ts";
import { isPartnerAt } from "./partner.ts";

/** Legs of a walk, as in `["down 5", "left", "up 2"]`. */
export type Path = readonly (Direction | `${Direction} ${number}`)[];

export interface Walk {
  readonly walker: Walker;
  readonly steps: readonly Facing[];
}

const FACINGS: readonly Facing[] = [UP, DOWN, LEFT, RIGHT];

/** How far `wayTo` looks before it gives up on going round things. */
const MOST_CELLS_SEARCHED = 400;

export function stepsOf(path: Path): Facing[] {
  return path.flatMap((leg) => {
    const [direction, count = 1] = leg.split(" ");
    const facing = facingOf(direction as Direction);
    // A count worked out from the player's cell is negative when an edited save starts in a wall.
    return new Array<Facing>(Math.abs(+count)).fill(+count < 0 ? opposite(facing) : facing);
  });
}

export function turn({ camera, field }: FieldContext, walker: Walker, facing: Facing): void {
  if (!(walker instanceof Person)) return field.face(facing);
  camera.attend(walker);
  walker.facing = facing;
  walker.redraw();
}

/** Walks several at once, in step. People keep up with the player, and otherwise stroll. */
export function* march(game: FieldContext, walks: readonly Walk[]): Script {
  const { world } = game;
  const pace = walks.some(({ walker }) => walker === world.player) ? WALK : STROLL;
  const length = Math.max(...walks.map(({ steps }) => steps.length));
  direct(walks, true);
  yield* finishSteps(game, walks);
  for (let index = 0; index < length; index++) {
    for (const { walker, steps } of walks) {
      if (index >= steps.length) continue;
      turn(game, walker, steps[index]);
      walker.startStep(steps[index], pace);
    }
    yield* finishSteps(game, walks);
  }
  direct(walks, false);
  if (walks.some(({ walker, steps }) => walker === world.player && steps.length > 0)) {
    game.field.feelForMat();
  }
  world.player.strideTicks = 0;
  world.drawPlayer();
}

/** The player steps up to a guide, out of the guide's way, and then treads in the guide's steps. */
export function* follow(game: FieldContext, guide: Walker, steps: readonly Facing[]): Script {
  const { area, player } = game.world;
  const [way = []] = FACINGS.filter((side) => side !== steps[0])
    .map((side) => [guide.cellX + STEP_X[side], guide.cellY + STEP_Y[side]])
    .filter(([x, y]) => area.isWalkable(x, y))
    .map(([x, y]) => wayTo(game, player, x, y))
    .sort((one, other) => one.length - other.length);
  yield* march(game, [{ walker: player, steps: way }]);
  const behind = [towards(player, guide.cellX, guide.cellY), ...steps].slice(0, steps.length);
  yield* march(game, [{ walker: guide, steps }, { walker: player, steps: behind }]);
}

/** A shortest way round walls and people to a cell, which may be taken. Failing that, a direct one. */
export function wayTo(game: WorldContext, from: Walker, toX: number, toY: number): Facing[] {
  const mindsPartner = game.progress.partner.isOut && from !== game.world.player;
  const across = toX - from.cellX, along = toY - from.cellY;
  return (mindsPartner ? search(game, from, toX, toY, true) : undefined) ??
    search(game, from, toX, toY, false) ??
    stepsOf([
      `${along < 0 ? "up" : "down"} ${Math.abs(along)}`,
      `${across < 0 ? "left" : "right"} ${Math.abs(across)}`,
    ]);
}

function search(
  { progress: { partner }, world: { area, crowd, player } }: WorldContext,
  from: Walker,
  toX: number,
  toY: number,
  mindsPartner: boolean,
): Facing[] | undefined {
  const start = (from.cellY << 8) + from.cellX, goal = (toY << 8) + toX;
  /** Each cell that has been looked at, and the step onto it. A console has time for no more. */
  const entered = new Map<number, Facing>([[start, DOWN]]);
  const queue = [start];
  for (let next = 0; next < queue.length && next < MOST_CELLS_SEARCHED; next++) {
    let cell = queue[next];
    if (cell === goal) {
      const steps: Facing[] = [];
      for (; cell !== start; cell -= (STEP_Y[steps[0]] << 8) + STEP_X[steps[0]]) {
        steps.unshift(entered.get(cell)!);
      }
      return steps;
    }
    for (let side = 0; side < FACINGS.length; side++) {
      const facing = FACINGS[side];
      const x = (cell << 24 >> 24) + STEP_X[facing];
      const y = (cell + 128 >> 8) + STEP_Y[facing];
      const beside = (y << 8) + x;
      if (entered.has(beside)) continue;
      entered.set(beside, facing);
      const free = area.isWalkable(x, y) && !crowd.at(x, y) && !player.occupies(x, y) &&
        !(mindsPartner && isPartnerAt(partner, x, y));
      if (free || beside === goal) queue.push(beside);
    }
  }
}

function direct(walks: readonly Walk[], directed: boolean): void {
  for (const { walker } of walks) if (walker instanceof Person) walker.directed = directed;
}

/** Nobody else sets off meanwhile, so nobody strays into the way. */
function* finishSteps({ world }: WorldContext, walks: readonly Walk[]): Script {
  while (walks.some(({ walker }) => walker.pace !== 0)) {
    world.update(false);
    yield;
  }
}
