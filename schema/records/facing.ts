/** Directions, numbered in the order of the cartridge's `SPRITE_FACING_*` and of a sprite's frames. */
export const DIRECTIONS = ["down", "up", "left", "right"] as const;
export type Direction = typeof DIRECTIONS[number];

export const DOWN = 0;
export const UP = 1;
export const LEFT = 2;
export const RIGHT = 3;

/** An index into `DIRECTIONS`. */
export type Facing = typeof DOWN | typeof UP | typeof LEFT | typeof RIGHT;

/** The cells that one step covers, by facing. */
export const STEP_X = [0, 0, -1, 1] as const;
export const STEP_Y = [1, -1, 0, 0] as const;

export function facingOf(direction: Direction): Facing {
  return DIRECTIONS.indexOf(direction) as Facing;
}

export function opposite(facing: Facing): Facing {
  return (facing ^ 1) as Facing;
}
