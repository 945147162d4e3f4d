/** How far a frame is from the sim's, and how far it may be. Frames are RGBA pixels. */

import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../schema/view.ts";

/**
 * Two rasterisers disagree about edges, and about whatever is thinner than a pixel. That leaves
 * lines and specks. Anything else leaves blots.
 */
export interface Tolerance {
  /** Two colours match when no channel differs by more than this, of 255. */
  readonly slack: number;
  /** Whether the 3×3 pixels `around` one that does not match account for it. If not, it is astray. */
  isExplained(frames: Frames, pixel: number, around: number[], slack: number): boolean;
  /** A blot is a patch of this size, all astray. Blots may overlap. */
  readonly blot: { readonly width: number; readonly height: number };
  /** Which pixels are counted, what share of the frame they may be, and the most blots. */
  readonly counts: "unmatched" | "astray";
  readonly mostShare: number;
  readonly mostBlots: number;
}

type Frames = readonly [drawn: Uint8Array, sim: Uint8Array];

const CHANNELS = [0, 1, 2];

/**
 * The GE snaps corners to sixteenths of a pixel and the sim does not, so an edge may fall a pixel
 * away. Such a move changes a sixteenth of a screen where every pixel is an edge. The camera is
 * level, so a row is hit or missed as a whole, and distant steps can miss two: hence a blot's
 * height. The blots allowed are those of one patch of 4×4 pixels.
 */
export const CONSOLE: Tolerance = {
  slack: 6,
  isExplained: ([drawn, sim], pixel, around, slack) =>
    around.some((near) => matches(drawn, pixel, sim, near, slack)) &&
    around.some((near) => matches(sim, pixel, drawn, near, slack)),
  blot: { width: 2, height: 3 },
  counts: "unmatched",
  mostShare: 1 / 16,
  mostBlots: 6,
};

/**
 * Anti-aliasing blends a pixel with its neighbours and the sim blends nothing, so a colour may lie
 * anywhere in the range of the sim's around it. The blots allowed are those of one patch of 6×6
 * pixels, for where two faces cross at a shallow angle.
 */
export const WEBGL: Tolerance = {
  slack: 4,
  isExplained: ([drawn, sim], pixel, around, slack) =>
    CHANNELS.every((channel) => {
      const gaps = around.map((near) => sim[4 * near + channel] - drawn[4 * pixel + channel]);
      return Math.min(...gaps) <= slack && Math.max(...gaps) >= -slack;
    }),
  blot: { width: 3, height: 3 },
  counts: "astray",
  mostShare: 0.01,
  mostBlots: 16,
};

export interface Difference {
  readonly pixels: number;
  readonly blots: number;
}

export interface Comparison extends Difference {
  readonly allowed: Difference;
  /** Blue where the frames differ, and red where a pixel is astray. */
  readonly map: Uint8Array;
}

/** Over 1 when the tolerance is exceeded. */
export function severity({ pixels, blots, allowed }: Comparison): number {
  return Math.max(pixels / allowed.pixels, blots / allowed.blots);
}

export const isTolerated = (comparison: Comparison) => severity(comparison) <= 1;

export const describe = ({ pixels, blots }: Difference) => `${pixels} pixels and ${blots} blots`;

/** A frame is the screen at a whole scale. */
export function sizeOfFrame({ length }: Uint8Array) {
  const scale = Math.round(Math.sqrt(length / (SCREEN_WIDTH * SCREEN_HEIGHT * 4)));
  return { width: SCREEN_WIDTH * scale, height: SCREEN_HEIGHT * scale };
}

function matches(a: Uint8Array, aPixel: number, b: Uint8Array, bPixel: number, slack: number) {
  return CHANNELS.every((channel) =>
    Math.abs(a[4 * aPixel + channel] - b[4 * bPixel + channel]) <= slack
  );
}

/** How many pixels do not match, in two images of one size. */
export function pixelsApart(a: { rgba: Uint8Array }, b: typeof a, slack: number): number {
  let count = 0;
  for (let pixel = 0; pixel < a.rgba.length / 4; pixel++) {
    if (!matches(a.rgba, pixel, b.rgba, pixel, slack)) count++;
  }
  return count;
}

export function compareFrames(drawn: Uint8Array, sim: Uint8Array, tolerance = CONSOLE): Comparison {
  const { slack, blot, counts, mostShare, mostBlots } = tolerance;
  const { width, height } = sizeOfFrame(drawn);
  const map = new Uint8Array(width * height * 4);
  if (drawn.length !== map.length || sim.length !== map.length) {
    throw new RangeError(
      `Expected frames of ${map.length} bytes, found ${drawn.length} and ${sim.length}`,
    );
  }
  const beside = (at: number, size: number) =>
    [at - 1, at, at + 1].filter((near) => near >= 0 && near < size);
  const found = { unmatched: 0, astray: 0, blots: 0 };
  // For each column, how many rows up to this one have ended a blot's width of astray pixels there.
  const stacks = new Uint16Array(width);
  for (let y = 0; y < height; y++) {
    const rows = beside(y, height);
    for (let x = 0, run = 0; x < width; x++) {
      const pixel = y * width + x;
      let isAstray = false;
      map[4 * pixel + 3] = 255;
      if (!matches(drawn, pixel, sim, pixel, slack)) {
        const around = rows.flatMap((row) => beside(x, width).map((near) => row * width + near));
        isAstray = !tolerance.isExplained([drawn, sim], pixel, around, slack);
        map[4 * pixel + (isAstray ? 0 : 2)] = 255;
        found.unmatched++;
      }
      run = isAstray ? run + 1 : 0;
      stacks[x] = run >= blot.width ? stacks[x] + 1 : 0;
      if (isAstray) found.astray++;
      if (stacks[x] >= blot.height) found.blots++;
    }
  }
  const allowed = { pixels: width * height * mostShare, blots: mostBlots };
  return { pixels: found[counts], blots: found.blots, allowed, map };
}
