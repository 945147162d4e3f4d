import { CLEAR_TEXEL } from "../../schema/pak.ts";
import type { Picture } from "../art/picture.ts";

/** For each pixel, the sum of the `worths` of the texels within `reach` of it, its own included. */
export function sumsAround(picture: Picture, reach: number, worths: readonly number[]): Int32Array {
  const { width, texels } = picture;
  const own = new Int32Array(texels).map((texel) => texel === CLEAR_TEXEL ? 0 : worths[texel]);
  return sumsAlong(sumsAlong(own, 1, width, reach), width, texels.length, reach * width);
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
