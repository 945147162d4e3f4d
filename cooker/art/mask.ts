/** Separates an object from the ground that it was drawn on. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { at, draw, type Picture, shadeOf } from "./picture.ts";

export interface Masking {
  /** The background spreads in from the edges through shades below this one. */
  readonly outline: number;
  /** Shades that are background wherever they are. */
  readonly clear: readonly number[];
}

const STEPS = [[0, 1], [-1, 0], [1, 0], [0, -1]] as const;

export function isSolid(picture: Picture, x: number, y: number): boolean {
  const inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
  return inside && at(picture, x, y) !== CLEAR_TEXEL;
}

/** The picture with its background made clear. */
export function cutOut(picture: Picture, { outline, clear }: Masking): Picture {
  const { width, height } = picture;
  const result = { width, height, texels: picture.texels.slice() };
  const spread = (x: number, y: number) => {
    if (!isSolid(result, x, y) || shadeOf(at(result, x, y)) >= outline) return;
    result.texels[y * width + x] = CLEAR_TEXEL;
    for (const { 0: east, 1: south } of STEPS) spread(x + east, y + south);
  };
  for (let x = 0; x < width; x++) [0, height - 1].forEach((y) => spread(x, y));
  for (let y = 0; y < height; y++) [0, width - 1].forEach((x) => spread(x, y));

  result.texels.forEach((texel, index) => {
    if (clear.includes(shadeOf(texel))) result.texels[index] = CLEAR_TEXEL;
  });
  return result;
}

/** Clears the darkest shade where it touches the background. */
export function peel(picture: Picture): Picture {
  return draw(picture.width, picture.height, (x, y) => {
    const onEdge = STEPS.some(({ 0: east, 1: south }) => !isSolid(picture, x + east, y + south));
    return onEdge && shadeOf(at(picture, x, y)) === 3 ? CLEAR_TEXEL : at(picture, x, y);
  });
}

/** Takes `pixels` off the outline all round, except where it stands on its last row. */
export function erode(picture: Picture, pixels: number): Picture {
  if (pixels === 0) return picture;
  const last = picture.height - 1;
  const less = draw(picture.width, picture.height, (x, y) => {
    const within = STEPS.every(({ 0: east, 1: south }) =>
      isSolid(picture, x + east, Math.min(last, y + south))
    );
    return within ? at(picture, x, y) : CLEAR_TEXEL;
  });
  return erode(less, pixels - 1);
}

/** Fills the background from the nearest solid pixels, so that a solid face shows none of it. */
export function bleed(picture: Picture): Picture {
  const grown = draw(picture.width, picture.height, (x, y) => {
    if (isSolid(picture, x, y)) return at(picture, x, y);
    const step = STEPS.find(({ 0: east, 1: south }) => isSolid(picture, x + east, y + south));
    return step ? at(picture, x + step[0], y + step[1]) : CLEAR_TEXEL;
  });
  const changed = grown.texels.some((texel, index) => texel !== picture.texels[index]);
  return changed ? bleed(grown) : grown;
}
