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

export interface Comparison extends Difference {
  readonly allowed: Difference;
  /** Blue where the frames differ, and red with no match nearby. */
  readonly map: Uint8Array;
}

export function isTolerated({ pixels, blots, allowed }: Comparison): boolean {
  return pixels <= allowed.pixels && blots <= allowed.blots;
}

/** A frame of RGBA pixels is the screen at a whole scale. */
export function sizeOfFrame({ length }: Uint8Array) {
  const scale = Math.round(Math.sqrt(length / (SCREEN_WIDTH * SCREEN_HEIGHT * 4)));
  return { width: SCREEN_WIDTH * scale, height: SCREEN_HEIGHT * scale };
}

function matches(a: Uint8Array, aPixel: number, b: Uint8Array, bPixel: number): boolean {
  return [0, 1, 2].every((channel) =>
    Math.abs(a[aPixel * 4 + channel] - b[bPixel * 4 + channel]) <= CHANNEL_SLACK
  );
}

function hasMatchNearby(frame: Uint8Array, x: number, y: number, other: Uint8Array): boolean {
  const { width, height } = sizeOfFrame(frame);
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (matches(frame, y * width + x, other, row * width + column)) return true;
    }
  }
  return false;
}

/** Compares two screens of RGBA pixels. */
export function compareFrames(
  a: Uint8Array,
  b: Uint8Array,
): Comparison {
  const { width, height } = sizeOfFrame(a);
  const map = new Uint8Array(width * height * 4);
  if (a.length !== map.length || b.length !== map.length) {
    throw new RangeError(
      `Expected frames of ${map.length} bytes, found ${a.length} and ${b.length}`,
    );
  }
  const isRed = (pixel: number) => map[pixel * 4] > 0;
  let [pixels, blots] = [0, 0];
  for (let pixel = 0; pixel < map.length / 4; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    map[pixel * 4 + 3] = 255;
    if (matches(a, pixel, b, pixel)) continue;
    pixels++;
    const isNear = hasMatchNearby(a, x, y, b) && hasMatchNearby(b, x, y, a);
    map[pixel * 4 + (isNear ? 2 : 0)] = 255;
    const rows = [pixel, pixel - width, pixel - 2 * width];
    if (x > 0 && y > 1 && rows.every((right) => isRed(right) && isRed(right - 1))) blots++;
  }
  // A move of a sixteenth of a pixel changes a sixteenth of the screen where every pixel is an edge.
  // The blots are those of one patch of 4×4 pixels.
  return { pixels, blots, map, allowed: { pixels: width * height / 16, blots: 6 } };
}
