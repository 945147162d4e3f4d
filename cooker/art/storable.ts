import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import { type Picture, repeat } from "./picture.ts";

/**
 * The form in which a face's picture is kept, so that faces of many sizes share one. Along each axis
 * a plain picture shrinks to one line, and one that repeats a tile grows to the largest face.
 */
export function storable(picture: Picture): Picture {
  const { width, height, texels } = picture;
  const across = periodOf(texels, 1, width);
  const down = periodOf(texels, width, texels.length);
  const storedWidth = storedSize(width, across), storedHeight = storedSize(height, down);
  if (storedWidth === width && storedHeight === height) return picture;
  return repeat(picture, storedWidth, storedHeight, across, down);
}

const storedSize = (size: number, period: number) =>
  period === TILE_PIXELS && size > TILE_PIXELS ? MAX_FACE_PIXELS : period;

/** After how many lines, each `step` texels on, every run of `length` repeats: 1, a tile, or all. */
function periodOf(texels: Uint8Array, step: number, length: number): number {
  if (repeats(texels, step, length)) return 1;
  const lines = length / step;
  return lines > TILE_PIXELS && repeats(texels, TILE_PIXELS * step, length) ? TILE_PIXELS : lines;
}

function repeats(texels: Uint8Array, distance: number, length: number): boolean {
  for (let start = 0; start < texels.length; start += length) {
    for (let at = start + distance; at < start + length; at++) {
      if (texels[at] !== texels[at - distance]) return false;
    }
  }
  return true;
}
