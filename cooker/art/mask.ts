/** Separates an object from the ground that it was drawn on. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { flood, SIDE_STEPS } from "../flood.ts";
import { at, draw, mapTexels, type Picture, type Rectangle, shadeOf } from "./picture.ts";

export interface Masking {
  /** The background spreads in from the edges through shades below this one. */
  readonly outline: number;
  /** Shades that are background wherever they are. */
  readonly clear: readonly number[];
}

export function isSolid(picture: Picture, x: number, y: number): boolean {
  const inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
  return inside && at(picture, x, y) !== CLEAR_TEXEL;
}

/** The least rectangle that holds every solid pixel, if there is one. */
export function solidArea({ width, height, texels }: Picture): Rectangle | undefined {
  let left = width, top = height, right = 0, bottom = 0;
  for (let place = 0; place < texels.length; place++) {
    if (texels[place] === CLEAR_TEXEL) continue;
    left = Math.min(left, place % width);
    right = Math.max(right, place % width + 1);
    top = Math.min(top, place / width | 0);
    bottom = (place / width | 0) + 1;
  }
  return right > left ? { left, top, width: right - left, height: bottom - top } : undefined;
}

/** 1 where a pixel is solid. */
export const solidsOf = (picture: Picture) =>
  mapTexels(picture, (texel) => texel === CLEAR_TEXEL ? 0 : 1);

/** The places of the pixels that are not 0. */
export function placesOf(mask: Uint8Array): number[] {
  const places: number[] = [];
  for (let place = 0; place < mask.length; place++) if (mask[place]) places.push(place);
  return places;
}

/** The picture with its background made clear. */
export function cutOut(picture: Picture, { outline, clear }: Masking): Picture {
  const { width, height, texels } = picture;
  const open = texels.map((texel) => texel !== CLEAR_TEXEL && shadeOf(texel) < outline ? 1 : 0);
  const edges = placesOf(open).filter((place) =>
    place < width || place >= (height - 1) * width || place % width === 0 ||
    (place + 1) % width === 0
  );
  const result = mapTexels(
    picture,
    (texel) => clear.includes(shadeOf(texel)) ? CLEAR_TEXEL : texel,
  );
  for (const place of flood(edges, { width, open, steps: SIDE_STEPS })) {
    result.texels[place] = CLEAR_TEXEL;
  }
  return result;
}

/** Whether a pixel has solid ones on all sides. Those below row `last` are taken from that. */
const isWithin = (picture: Picture, x: number, y: number, last: number) =>
  isSolid(picture, x - 1, y) && isSolid(picture, x + 1, y) && isSolid(picture, x, y - 1) &&
  isSolid(picture, x, Math.min(last, y + 1));

/** Clears the darkest shade where it touches the background. */
export function peel(picture: Picture): Picture {
  return draw(picture.width, picture.height, (x, y) => {
    const isOutline = shadeOf(at(picture, x, y)) === 3 && !isWithin(picture, x, y, picture.height);
    return isOutline ? CLEAR_TEXEL : at(picture, x, y);
  });
}

/** Takes `pixels` off the outline all round, except where it stands on its last row. */
export function erode(picture: Picture, pixels: number): Picture {
  if (pixels === 0) return picture;
  const less = draw(
    picture.width,
    picture.height,
    (x, y) => isWithin(picture, x, y, picture.height - 1) ? at(picture, x, y) : CLEAR_TEXEL,
  );
  return erode(less, pixels - 1);
}

/** Fills the background from the nearest solid pixels, so that a solid face shows none of it. */
export function bleed({ width, height, texels }: Picture): Picture {
  let grown: Uint8Array | undefined = texels.slice();
  for (; grown; grown = grow(texels, width)) texels = grown;
  return { width, height, texels };
}

/** Each clear pixel takes after a solid one below, left, right or above it. Nothing if none can. */
function grow(texels: Uint8Array, width: number): Uint8Array | undefined {
  let grown: Uint8Array | undefined;
  for (let place = 0; place < texels.length; place++) {
    if (texels[place] !== CLEAR_TEXEL) continue;
    let texel = place + width < texels.length ? texels[place + width] : CLEAR_TEXEL;
    if (texel === CLEAR_TEXEL && place % width > 0) texel = texels[place - 1];
    if (texel === CLEAR_TEXEL && (place + 1) % width > 0) texel = texels[place + 1];
    if (texel === CLEAR_TEXEL && place >= width) texel = texels[place - width];
    if (texel !== CLEAR_TEXEL) (grown ??= texels.slice())[place] = texel;
  }
  return grown;
}
