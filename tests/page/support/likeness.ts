/** How far a WebGL frame is from the sim's, and how far it may be. */

import type { Image } from "../../../headless/sim/image.ts";

/** Of 255, in any channel. */
const CHANNEL_SLACK = 4;

/**
 * Anti-aliasing blends a pixel with its neighbours, and the sim blends nothing. So a pixel is
 * astray only if its colour is outside the range of the sim's 3×3 pixels around it. A face or a
 * texel thinner than a pixel, which one hits and the other misses, leaves lines and specks of them.
 * Anything else leaves blots.
 */
export interface Difference {
  /** The share of the pixels. */
  readonly astray: number;
  /** Patches of 3×3 pixels, all astray. They may overlap. */
  readonly blots: number;
}

/** The blots are those of one patch of 6×6 pixels, for where two faces cross at a shallow angle. */
export const TOLERANCE: Difference = { astray: 0.01, blots: 16 };

/** Over 1 when the tolerance is exceeded. */
export function severity({ astray, blots }: Difference): number {
  return Math.max(astray / TOLERANCE.astray, blots / TOLERANCE.blots);
}

/** Compares two frames of one size. */
export function differenceOf(
  { rgba: drawn }: Image,
  { rgba: sim, width, height }: Image,
): Difference {
  // For each column, how many rows up to this one have ended three astray pixels there.
  const stacks = new Uint16Array(width);
  let [astray, blots] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 0; x < width; x++) {
      run = isAstray(x, y, 0) || isAstray(x, y, 1) || isAstray(x, y, 2) ? run + 1 : 0;
      stacks[x] = run >= 3 ? stacks[x] + 1 : 0;
      if (run > 0) astray++;
      if (stacks[x] >= 3) blots++;
    }
  }
  return { astray: astray / (width * height), blots };

  function isAstray(x: number, y: number, channel: number): boolean {
    const level = drawn[4 * (y * width + x) + channel];
    if (Math.abs(level - sim[4 * (y * width + x) + channel]) <= CHANNEL_SLACK) return false;
    let [least, most] = [255, 0];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const near = sim[4 * (row * width + column) + channel];
        least = Math.min(least, near);
        most = Math.max(most, near);
      }
    }
    return level < least - CHANNEL_SLACK || level > most + CHANNEL_SLACK;
  }
}
