/** How far a backend's frame is from the sim's, and how far it may be. */

import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../schema/view.ts";

/** Two colours match when no channel differs by more than this, of 255. */
export const CHANNEL_SLACK = 6;

/**
 * The GE snaps corners to sixteenths of a pixel and the sim does not. So the edge of a face or of a
 * texel may fall a pixel away, and a texel thinner than a pixel may be hit by one and missed by the
 * other. Either leaves lines and specks. Anything else leaves blots.
 */
export interface Difference {
  /** Pixels that do not match. */
  readonly pixels: number;
  /**
   * Patches 2 wide and 3 high, where no pixel has a match even one pixel away. They may overlap.
   * The camera is level, so a row is hit or missed as a whole, and distant steps can miss two.
   */
  readonly blots: number;
}

/**
 * A move of a sixteenth of a pixel changes a sixteenth of the screen where every pixel is an edge.
 * The blots are those of one patch of 4×4 pixels, which is two world pixels wide.
 */
export const TOLERANCE: Difference = { pixels: SCREEN_WIDTH * SCREEN_HEIGHT / 16, blots: 6 };

export function isTolerated({ pixels, blots }: Difference): boolean {
  return pixels <= TOLERANCE.pixels && blots <= TOLERANCE.blots;
}

function matches(a: Uint8Array, aPixel: number, b: Uint8Array, bPixel: number): boolean {
  return [0, 1, 2].every((channel) =>
    Math.abs(a[aPixel * 4 + channel] - b[bPixel * 4 + channel]) <= CHANNEL_SLACK
  );
}

function hasMatchNearby(frame: Uint8Array, x: number, y: number, other: Uint8Array): boolean {
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, SCREEN_HEIGHT - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, SCREEN_WIDTH - 1); column++) {
      if (matches(frame, y * SCREEN_WIDTH + x, other, row * SCREEN_WIDTH + column)) return true;
    }
  }
  return false;
}

/** Compares two screens of RGBA pixels. `map` is blue where they differ, and red with no match nearby. */
export function compareFrames(
  a: Uint8Array,
  b: Uint8Array,
): Difference & { readonly map: Uint8Array } {
  const map = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  if (a.length !== map.length || b.length !== map.length) {
    throw new RangeError(
      `Expected frames of ${map.length} bytes, found ${a.length} and ${b.length}`,
    );
  }
  const isRed = (pixel: number) => map[pixel * 4] > 0;
  let [pixels, blots] = [0, 0];
  for (let pixel = 0; pixel < map.length / 4; pixel++) {
    const [x, y] = [pixel % SCREEN_WIDTH, Math.floor(pixel / SCREEN_WIDTH)];
    map[pixel * 4 + 3] = 255;
    if (matches(a, pixel, b, pixel)) continue;
    pixels++;
    const isNear = hasMatchNearby(a, x, y, b) && hasMatchNearby(b, x, y, a);
    map[pixel * 4 + (isNear ? 2 : 0)] = 255;
    const rows = [pixel, pixel - SCREEN_WIDTH, pixel - 2 * SCREEN_WIDTH];
    if (x > 0 && y > 1 && rows.every((right) => isRed(right) && isRed(right - 1))) blots++;
  }
  return { pixels, blots, map };
}
