/** How people move when left to themselves (`UpdateNPCSprite`, `CanWalkOntoTile`). */

import { DOWN, type Facing, LEFT, RIGHT, STEP_X, STEP_Y, UP } from "../../schema/records/facing.ts";
import type { Rng } from "../base/rng.ts";

/** For each of the `RANGES`, the facing that each quarter of a roll gives. */
const FACINGS: readonly (readonly Facing[])[] = [
  [DOWN, DOWN, DOWN, DOWN],
  [UP, UP, UP, UP],
  [LEFT, LEFT, LEFT, LEFT],
  [RIGHT, RIGHT, RIGHT, RIGHT],
  [DOWN, UP, LEFT, RIGHT],
  [DOWN, UP, UP, DOWN],
  [LEFT, RIGHT, LEFT, RIGHT],
];

/** The Game Boy's screen, in cells from the player. */
const SCREEN_LEFT = -4;
const SCREEN_RIGHT = 5;
const SCREEN_TOP = -4;
const SCREEN_BOTTOM = 4;

/** How far from home a person strays while beyond the Game Boy's screen. */
const LEASH_CELLS = 2;

export function chooseFacing(range: number, rng: Rng): Facing {
  return FACINGS[range][rng.byte() >> 6];
}

/** The wait after a step or a refused one. The cartridge counts it in passes of two ticks. */
export function restTicks(rng: Rng): number {
  // GLITCH: a roll of 0 wraps around, and gives the longest wait.
  const passes = (rng.byte() & 0x7f) || 0x100;
  return (passes + 1) * 2;
}

/**
 * Whether a person may step, as far as distances go: `stray` is from home, and `away` is from the
 * player. The cartridge freezes people beyond its screen. The diorama shows them, so they go on
 * moving, but near home, where the player will expect to meet them.
 */
export function mayStray(
  facing: Facing,
  strayX: number,
  strayY: number,
  awayX: number,
  awayY: number,
): boolean {
  const stepX = STEP_X[facing];
  const stepY = STEP_Y[facing];
  if (awayX < SCREEN_LEFT || awayX > SCREEN_RIGHT || awayY < SCREEN_TOP || awayY > SCREEN_BOTTOM) {
    return strayX * stepX + strayY * stepY < LEASH_CELLS;
  }
  // Someone on the screen's last row or column may only step inwards from it.
  if (awayX + stepX < SCREEN_LEFT || (awayX === SCREEN_RIGHT && facing !== LEFT)) return false;
  if (awayY + stepY < SCREEN_TOP || (awayY === SCREEN_BOTTOM && facing !== UP)) return false;
  if (facing === UP) return strayY > -8;
  // GLITCH: the test meant to bound steps down is the wrong way round, and also binds steps
  // sideways. Five cells north of home, a person can only go further north.
  if (strayY + stepY < -3) return false;
  return facing !== LEFT || strayX > -8;
}
