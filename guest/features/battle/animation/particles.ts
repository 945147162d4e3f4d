/** Effects that the cartridge draws by code rather than from tables. Each shows a tile a tick. */

import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../schema/view.ts";
import type { Script } from "../../../base/script.ts";
import { ANIMATION_SLOTS } from "../view.ts";
import type { PlacedTile } from "./frames.ts";
import type { AnimationContext } from "./context.ts";
import { sine } from "./sine.ts";

/** Tiles of the sheets, as the cartridge's routines choose them. */
const BALL = { sheet: 0, tile: 0x49 };
const DROPLET = { sheet: 0, tile: 0x40 };
export const LEAF = { sheet: 1, tile: 0x06 };
export const PETAL = { sheet: 1, tile: 0x40 };

/** The sprites' pixel that is in the middle of any viewport. */
const [MIDDLE_X, MIDDLE_Y] = [80, 76];
const TILE_PIXELS = 8;

type Path = (index: number, tick: number) => readonly [x: number, y: number];

function* scatter(
  context: AnimationContext,
  { sheet, tile }: typeof BALL,
  count: number,
  ticks: number,
  path: Path,
): Script {
  for (let tick = 0; tick < ticks; tick++) {
    for (let index = 0; index < count; index++) {
      const [x, y] = path(index, tick);
      const placed: PlacedTile = { x: x & 0xff, y: y & 0xff, tile, flips: 0 };
      context.draw(sheet, [placed], index);
    }
    yield;
  }
  context.clear();
}

/** `AnimationSpiralBallsInward`. */
export function spiralInward(context: AnimationContext): Script {
  const [x, y] = context.home;
  return scatter(context, BALL, 6, 60, (index, tick) => {
    const angle = tick * 2 + (index * 32 / 3 | 0), radius = 34 - (tick >> 1);
    return [x + (sine(angle) * radius >> 8), y + (sine(angle + 16) * radius >> 8)];
  });
}

/** `AnimationShootBallsUpward`, in one column or in many. */
export function ballsRise(context: AnimationContext, columns: number): Script {
  const [x, y] = context.home;
  return scatter(context, BALL, 4 * columns, 16 * columns + 8, (index, tick) => {
    const column = index >> 2;
    const risen = (tick * 3 + index % 4 * 14 + column * 23) % 56;
    return [x + column * 10 - (columns - 1) * 5, y + 24 - risen];
  });
}

/**
 * Lets tiles fall over the whole viewport, as thickly as `count` would on a console's screen. Each
 * starts at a place of its own, and `drift` says how far it has gone since.
 */
function* shower(
  context: AnimationContext,
  { sheet, tile }: typeof BALL,
  count: number,
  ticks: number,
  drift: Path,
): Script {
  const { display } = context.view.game;
  const picture = context.pictureOf(sheet);
  const screens = display.width * display.height / (SCREEN_WIDTH * SCREEN_HEIGHT);
  const tiles = Math.min(ANIMATION_SLOTS, Math.ceil(count * screens));
  const width = (display.width >> 1) + TILE_PIXELS, height = (display.height >> 1) + TILE_PIXELS;
  const left = MIDDLE_X - (width + TILE_PIXELS >> 1), top = MIDDLE_Y - (height + TILE_PIXELS >> 1);
  for (let tick = 0; tick < ticks; tick++) {
    for (let index = 0; index < tiles; index++) {
      const [across, down] = drift(index, tick);
      // Steps of the golden ratio spread any number of them evenly.
      const x = ((index * 158 & 0xff) * width >> 8) + across + width;
      const y = (index * height / tiles | 0) + down;
      display.sprites.tile(index, picture, tile, left + x % width, top + y % height, context.wash);
    }
    yield;
  }
  context.clear();
}

/** `AnimationWaterDropletsEverywhere`. */
export function rain(context: AnimationContext): Script {
  return shower(context, DROPLET, 32, 64, (_, tick) => [tick * 2, tick * 5]);
}

/** `AnimationFallingObjects`. */
export function flutter(context: AnimationContext, flake: typeof BALL, count: number): Script {
  return shower(context, flake, count, 96, (index, tick) => [
    sine(tick * 2 + index * 11) * 10 >> 8,
    tick,
  ]);
}
