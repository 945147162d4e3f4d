import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { INKS } from "../../../schema/ops.ts";
import type { Display } from "../display/display.ts";
import type { Script } from "../../base/script.ts";
import { type Surface, write, writeNumber } from "./write.ts";

export const BAR_PIXELS = 48;
const BAR_TILES = BAR_PIXELS / 8;
const TICKS_PER_PIXEL = 2;

export const GREEN = INKS.indexOf("green");
export const YELLOW = INKS.indexOf("yellow");
export const RED = INKS.indexOf("red");

/** `GetHPBarLength`: whoever stands has at least one pixel. */
export function barPixels(hp: number, maxHp: number): number {
  return hp === 0 ? 0 : Math.max(1, Math.min(BAR_PIXELS, hp * BAR_PIXELS / maxHp | 0));
}

/** `GetHealthBarColor`. */
export function barInk(pixels: number): number {
  return pixels >= 27 ? GREEN : pixels >= 10 ? YELLOW : RED;
}

/** `DrawHPBar`: nine tiles, with the label. */
export function barTiles(pixels: number): number[] {
  const stretches = Array.from(
    { length: BAR_TILES },
    (_, tile) => HUD_TILES.bar + Math.max(0, Math.min(8, pixels - tile * 8)),
  );
  return [HUD_TILES.hp, HUD_TILES.barStart, ...stretches, HUD_TILES.barEnd];
}

export function drawHpBar(
  display: Display,
  column: number,
  row: number,
  hp: number,
  maxHp: number,
): void {
  const pixels = barPixels(hp, maxHp);
  write(display.grid, column, row, barTiles(pixels));
  display.ink(column + 2, row, BAR_TILES, 1, barInk(pixels));
}

/** Seven tiles, such as ` 19/ 22`. */
export function writeHp(on: Surface, column: number, row: number, hp: number, maxHp: number): void {
  writeNumber(on, write(on, writeNumber(on, column, row, hp, 3), row, "/"), row, maxHp, 3);
}

/** `UpdateHPBar`: shows each value on the way, at two ticks for a pixel of the bar. */
export function* drain(
  from: number,
  to: number,
  maxHp: number,
  show: (hp: number) => void,
): Script {
  const ticks = (Math.abs(barPixels(to, maxHp) - barPixels(from, maxHp)) + 1) * TICKS_PER_PIXEL;
  for (let tick = 1; tick <= ticks; tick++) {
    show(from + ((to - from) * tick / ticks | 0));
    yield;
  }
}
