import { CLEAR_TEXEL } from "../../schema/pak.ts";
import type { Picture } from "../art/picture.ts";

/** For each pixel, the sum of the `worths` of the texels within `reach` of it, its own included. */
export function sumsAround(picture: Picture, reach: number, worths: readonly number[]): Int32Array {
  const { width, texels } = picture;
  return sumsAlong(
    sumsAlong(worthsOf(texels, worths), 1, width, reach),
    width,
    texels.length,
    reach * width,
  );
}

function worthsOf(texels: Uint8Array, worths: readonly number[]): Int32Array {
  const own = new Int32Array(texels.length);
  for (let at = 0; at < texels.length; at++) {
    if (texels[at] !== CLEAR_TEXEL) own[at] = worths[texels[at]];
  }
  return own;
}

/** Sums every `step`th number up to `distance` away, within each run of `length`. */
function sumsAlong(numbers: Int32Array, step: number, length: number, distance: number) {
  const sums = new Int32Array(numbers.length);
  for (let start = 0; start < numbers.length; start += length) {
    for (let offset = -distance; offset <= distance; offset += step) {
      const end = start + Math.min(length, length - offset);
      for (let at = start + Math.max(0, -offset); at < end; at++) sums[at] += numbers[at + offset];
    }
  }
  return sums;
}
