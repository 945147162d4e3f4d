/** Texture pages, and how they are written to the pak. */

import type { Section } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, PageHeader } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import type { Picture } from "./picture.ts";

export interface Page {
  readonly id: number;
  /** All of one size: a power of two each way. */
  frames: Picture[];
  readonly ticksPerFrame: number;
}

const SQUARE_WIDTH = 16;
const SQUARE_HEIGHT = 8;

/** The least power of two that is at least `size` and a whole number of squares high. */
export const pageHeight = (size: number) =>
  2 ** Math.ceil(Math.log2(Math.max(size, SQUARE_HEIGHT)));

/** Reorders texels as the PSP's texture cache wants them: 16×8 squares in reading order. */
export function swizzle({ width, height, texels }: Picture): Uint8Array {
  const swizzled = new Uint8Array(texels.length);
  let next = 0;
  for (let top = 0; top < height; top += SQUARE_HEIGHT) {
    for (let left = 0; left < width; left += SQUARE_WIDTH) {
      for (let y = top; y < top + SQUARE_HEIGHT; y++) {
        for (let x = left; x < left + SQUARE_WIDTH; x++) swizzled[next++] = texels[y * width + x];
      }
    }
  }
  return swizzled;
}

export function pageSection({ id, frames, ticksPerFrame }: Page): Section {
  const [{ width, height }] = frames;
  const header = PageHeader.encode([{ width, height, frameCount: frames.length, ticksPerFrame }]);
  return { kind: "page", id, bytes: joinBytes([header, ...frames.map(swizzle)], ARRAY_ALIGNMENT) };
}
