import type { Direction } from "../../schema/gen/map.ts";

/** In the order of the cartridge's tables. */
export const DIRECTIONS: readonly Direction[] = ["down", "up", "left", "right"];

/** Reads a `SPRITE_FACING_*` value. */
export const facingOf = (value: number): Direction => DIRECTIONS[value >> 2];
