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
export function swizzle({ width, texels }: Picture): Uint8Array {
  const words = new Int32Array(texels.slice().buffer);
  const bytes = new Uint8Array(texels.length), swizzled = new Int32Array(bytes.buffer);
  const [across, squareAcross] = [width / 4, SQUARE_WIDTH / 4];
  for (let word = 0; word < words.length; word++) {
    const x = word % across, y = word / across | 0;
    const square = (y - y % SQUARE_HEIGHT) * across + (x - x % squareAcross) * SQUARE_HEIGHT;
    swizzled[square + y % SQUARE_HEIGHT * squareAcross + x % squareAcross] = words[word];
  }
  return bytes;
}

export function pageSection({ id, frames, ticksPerFrame }: Page): Section {
  const [{ width, height }] = frames;
  const header = PageHeader.encode([{ width, height, frameCount: frames.length, ticksPerFrame }]);
  return { kind: "page", id, bytes: joinBytes([header, ...frames.map(swizzle)], ARRAY_ALIGNMENT) };
}
