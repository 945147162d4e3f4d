/** `BattleTransition`: the field flashes, and squares of darkness close over it. */

import { panelFill } from "../../ui/display/sprites.ts";
import { fade } from "../../world/transitions.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { SLOTS } from "./slots.ts";

const COLUMNS = 10;
const ROWS = 6;
const SQUARE_PIXELS = 24;
const GROW_TICKS = 12;
const FLASHES = 2;
const FLASH_TICKS = 12;

/** The tick at which each square starts to grow. */
const PATTERNS = {
  sweep: (x: number, y: number) => (x + y) * 2,
  stripes: (x: number, y: number) => (y & 1 ? x : COLUMNS - 1 - x) * 3,
  closing: (x: number, y: number) => 28 - (Math.abs(2 * x - 9) + Math.abs(2 * y - 5)) * 2,
};
export type Pattern = keyof typeof PATTERNS;
const LATEST_START = 28;

/** Leaves the screen faded to black. */
export function* playTransition(game: Ui, pattern: Pattern): Script {
  const { display } = game;
  for (let flash = 0; flash < FLASHES; flash++) {
    yield* fade(game, 150, FLASH_TICKS);
    yield* fade(game, 0, FLASH_TICKS);
  }
  for (let tick = 1; tick <= LATEST_START + GROW_TICKS; tick++) {
    for (let square = 0; square < COLUMNS * ROWS; square++) {
      const [x, y] = [square % COLUMNS, square / COLUMNS | 0];
      const half = tick - PATTERNS[pattern](x, y);
      if (half < 1 || half > GROW_TICKS) continue;
      const [left, top] = [x * SQUARE_PIXELS - 28 - half, y * SQUARE_PIXELS + 16 - half];
      const fill = panelFill(0, 3, 255, half < GROW_TICKS ? 3 : 0);
      display.sprites.panel(SLOTS.transition + square, left, top, 2 * half, 2 * half, fill);
    }
    yield;
  }
  yield* fade(game, -256, FLASH_TICKS);
  display.sprites.hide(SLOTS.transition, COLUMNS * ROWS);
}
