/** Effects that the cartridge draws by code rather than from tables. Each shows a tile a tick. */

import type { Script } from "../../../base/script.ts";
import type { PlacedTile } from "./frames.ts";
import type { AnimationContext } from "./context.ts";

/** Tiles of the sheets, as the cartridge's routines choose them. */
const BALL = { sheet: 0, tile: 0x49 };
const DROPLET = { sheet: 0, tile: 0x40 };
export const LEAF = { sheet: 1, tile: 0x06 };
export const PETAL = { sheet: 1, tile: 0x40 };

type Path = (index: number, tick: number) => readonly [x: number, y: number];

/** A sine in 256ths, of an angle in 64ths of a turn. It is a parabola, which every engine agrees on. */
export function sine(angle: number): number {
  const within = angle & 31;
  return (angle & 32 ? -1 : 1) * within * (32 - within);
}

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
    const [angle, radius] = [tick * 2 + (index * 32 / 3 | 0), 34 - (tick >> 1)];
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

/** `AnimationWaterDropletsEverywhere`. */
export function rain(context: AnimationContext): Script {
  return scatter(context, DROPLET, 24, 64, (index, tick) => [
    (index * 47 + tick * 2) % 160 + 4,
    (index * index * 13 + tick * 5) % 96 + 16,
  ]);
}

/** `AnimationFallingObjects`. */
export function flutter(context: AnimationContext, flake: typeof BALL, count: number): Script {
  return scatter(context, flake, count, 96, (index, tick) => [
    (index * 53 + 40) % 136 + 16 + (sine(tick * 2 + index * 11) * 10 >> 8),
    (index * index * 17 + tick) % 100 + 12,
  ]);
}
