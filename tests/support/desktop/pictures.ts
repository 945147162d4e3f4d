/** Pictures and sounds that a test can recognise. */

import { ClipPacker, type ClipTick } from "../../../desktop/clip/packer.ts";
import { distance } from "../../../desktop/palette.ts";
import type { Screen } from "../../../desktop/view.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { joinBytes } from "../../../schema/struct.ts";
import {
  CLIP_SAMPLE_RATE,
  CLIP_TICK_FRAMES,
  PLANE_HEIGHT,
  PLANE_WIDTH,
} from "../../../schema/video.ts";

/** Noise, which no span can shorten, in 64 colours, which any palette holds exactly. */
export function speckles(seed: number, width = PLANE_WIDTH, height = PLANE_HEIGHT): Screen {
  const rng = seededRng(seed);
  const pixels = new Uint32Array(width * height).map(() => {
    const bits = rng.byte();
    return 85 * (bits & 3 | (bits >> 2 & 3) << 8 | (bits >> 4 & 3) << 16);
  });
  return { width, height, pixels };
}

export function isSame(one: Uint32Array, other: Uint32Array): boolean {
  return one.length === other.length && one.every((pixel, at) => pixel === other[at]);
}

const backdrops = [1, 2].map((seed) => speckles(seed).pixels);

/** The picture that `testCard` shows at a tick: its top `rows` are new in every frame. */
export function testCardAt(tick: number, rows: number): Uint32Array {
  const pixels = backdrops[0].slice();
  const start = (tick >> 1) % 997;
  pixels.set(backdrops[1].subarray(start, start + rows * PLANE_WIDTH));
  return pixels;
}

export const BEEP = { hertz: 1000, ticks: 6, level: 12_000 };

/** Thirty pictures a second, and a beep on the left as each second starts. */
export function* testCard(ticks: number, rows: number): Generator<ClipTick> {
  const beep = new Int16Array(2 * CLIP_TICK_FRAMES * BEEP.ticks).map((_, at) => {
    return at % 2 ? 0 : BEEP.level * Math.sin(Math.PI * at * BEEP.hertz / CLIP_SAMPLE_RATE);
  });
  for (let tick = 0; tick < ticks; tick++) {
    const sound = new Int16Array(2 * CLIP_TICK_FRAMES);
    sound.set(beep.subarray(tick % 60 * sound.length).subarray(0, sound.length));
    yield { pixels: tick % 2 ? undefined : testCardAt(tick, rows), sound };
  }
}

/** A short clip, made in memory. */
export function packed(moments: Iterable<ClipTick>): Uint8Array {
  const packer = new ClipPacker();
  const body = [...Iterator.from(moments).map((moment) => packer.add(moment)), packer.finish()];
  return joinBytes([packer.head(), ...body]);
}

/** The peak signal-to-noise ratio of two pictures, in decibels. */
export function psnr(one: Uint32Array, other: Uint32Array): number {
  const squares = one.reduce((sum, pixel, at) => sum + distance(pixel, other[at]), 0);
  return 10 * Math.log10(3 * 255 ** 2 * one.length / squares);
}
