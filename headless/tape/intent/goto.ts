import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Facing } from "../../../schema/records/facing.ts";
import type { Observation } from "../../../schema/observation.ts";
import type { Driver } from "../driver.ts";
import { rest, settle, step } from "../walk.ts";
import { tryMove } from "./menus.ts";
import { playOut, type WildPolicy } from "./play-out.ts";
import { type Learnt, Router, type RouteStep, type Spot } from "./route.ts";

/** The button of each facing. */
export const PAD = [BUTTONS.DOWN, BUTTONS.UP, BUTTONS.LEFT, BUTTONS.RIGHT] as const;

/** How often one spot may stop the player before the way counts as barred. */
const MOST_SETBACKS = 40;
/** The longer way that each of those makes worth taking. */
const DETOUR_STEPS = 100;
/** About one step of someone who is in the way. */
const PATIENCE_TICKS = 32;
/** A turn and a step. */
const HELD_TICKS = 19;

export interface Goal {
  /** For errors. */
  readonly name: string;
  isAt(spot: Spot): boolean;
}

export const sameSpot = (a: Spot, b: Spot) => a.mapId === b.mapId && a.x === b.x && a.y === b.y;

const keyOf = ({ mapId, x, y }: Spot) => mapId << 16 | y << 8 | x;

export function placeOf(driver: Driver): string {
  const { mapId, x, y } = driver.status();
  return `${driver.data.map(mapId).name} ${x} ${y}`;
}

/**
 * Walks until the player has stood on a goal, and plays out whatever interrupts or ends the walk.
 * It plans afresh after each surprise, a black-out included.
 */
export function travel(driver: Driver, goal: Goal, policy: WildPolicy): void {
  const seen = new Map<number, Observation>();
  const setbacks = new Map<number, number>();
  // Once may be a passer-by. More often, it is worth looking for another way.
  const toll = (spot: Spot) => Math.max(0, (setbacks.get(keyOf(spot)) ?? 0) - 1) * DETOUR_STEPS;
  for (;;) {
    if (!playOut(driver, policy)) {
      throw new InputError(
        `A menu is open at ${placeOf(driver)}. Answer it with choose, or press B.`,
      );
    }
    seen.set(driver.status().mapId, driver.observation());
    const missed = follow(driver, plan(driver, goal, { seen, toll }), policy);
    if (!missed) break;
    const count = (setbacks.get(keyOf(missed)) ?? 0) + 1;
    if (count > MOST_SETBACKS) {
      throw new InputError(`Something at ${placeOf(driver)} bars the way to ${goal.name}.`);
    }
    setbacks.set(keyOf(missed), count);
  }
  playOut(driver, policy);
}

/** Turns on the spot. The pad has been let go, so this takes no step. */
export function face(driver: Driver, facing: Facing): void {
  rest(driver);
  driver.hold(PAD[facing]);
  settle(driver);
}

function plan(driver: Driver, goal: Goal, learnt: Learnt): RouteStep[] {
  // What was seen may be out of date: a boulder goes back to its place, and a switch opens a gate.
  for (const hope of [{}, { throughWalkers: true }, { throughWalkers: true, seen: undefined }]) {
    const router = new Router(driver.data, driver.status(), driver.observation(), {
      ...learnt,
      ...hope,
    });
    const strides = router.find(goal.isAt);
    if (strides) return strides;
  }
  throw new InputError(`There is no way from ${placeOf(driver)} to ${goal.name}.`);
}

/** Returns the first stride that did not go as planned, if any. */
function follow(
  driver: Driver,
  strides: readonly RouteStep[],
  policy: WildPolicy,
): RouteStep | undefined {
  for (const stride of strides) {
    const free = take(driver, stride);
    if (!sameSpot(driver.status(), stride)) {
      if (settle(driver)) rest(driver, PATIENCE_TICKS);
      return stride;
    }
    if (free || stride === strides.at(-1)) continue;
    if (!playOut(driver, policy) || !sameSpot(driver.status(), stride)) return stride;
  }
}

/** Says whether the player is free to go on. */
function take(driver: Driver, { facing, held, needs }: RouteStep): boolean {
  if (held) {
    driver.hold(PAD[facing], HELD_TICKS);
    return settle(driver);
  }
  const from = driver.status();
  const free = step(driver, PAD[facing]);
  if (!needs || !sameSpot(driver.status(), from) || !settle(driver)) return free;
  if (!tryMove(driver, driver.data.id("move", needs))) return false;
  // Surf takes the step itself.
  return needs === "SURF" || step(driver, PAD[facing]);
}
