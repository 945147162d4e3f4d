/** Finds what of a picture is the body, and which of its dark pixels are only drawn lines. */

import { CLEAR_TEXEL, NEIGHBOURS } from "../../schema/pak.ts";
import { cut, draw, mapTexels, type Picture } from "../art/picture.ts";
import { flood, SIDE_STEPS } from "../flood.ts";
import { sumsAround } from "./sums.ts";

const DARKEST = 3;
/** A patch of fewer pixels than this, away from the body, is a spark or a speck of dust. */
const LEAST_PART = 9;

/** A body, with masks of its size: see `rimOf` and `linesOf`. */
export interface Outline {
  readonly body: Picture;
  readonly rim: Picture;
  readonly lines: Picture;
}

export const outlineOf = (body: Picture): Outline => ({
  body,
  rim: rimOf(body),
  lines: linesOf(body),
});

export function texelAt({ width, height, texels }: Picture, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? CLEAR_TEXEL : texels[y * width + x];
}

/** 1 where a pixel is beside a clear one, or on the edge. */
export function rimOf(body: Picture): Picture {
  const { width, height, texels } = body;
  return draw(width, height, (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return 1;
    const place = y * width + x;
    const most = Math.max(
      texels[place - 1],
      texels[place + 1],
      texels[place - width],
      texels[place + width],
    );
    return most === CLEAR_TEXEL ? 1 : 0;
  });
}

/** The places of the pixels that pass. */
export function placesOf({ texels }: Picture, passes: (texel: number, place: number) => boolean) {
  const places: number[] = [];
  for (let place = 0; place < texels.length; place++) {
    if (passes(texels[place], place)) places.push(place);
  }
  return places;
}

/** Clears the paper that shows through at each place of `holes`, and specks; and crops to what is left. */
export function bodyOf(picture: Picture, holes: readonly number[]): Picture {
  const { width, height } = picture;
  const texels = picture.texels.slice();
  const body = { width, height, texels };
  const clear = (place: number) => texels[place] === 0 && (texels[place] = CLEAR_TEXEL) > 0;
  flood(body, holes.filter(clear), SIDE_STEPS, clear);

  const isFound = new Uint8Array(texels.length);
  const find = (place: number) =>
    texels[place] !== CLEAR_TEXEL && !isFound[place] && ++isFound[place] > 0;
  texels.forEach((_, start) => {
    if (!find(start)) return;
    const part = flood(body, [start], NEIGHBOURS, find);
    if (part.length < LEAST_PART) part.forEach((place) => texels[place] = CLEAR_TEXEL);
  });
  return cropped(body);
}

function cropped(body: Picture): Picture {
  const { width, texels } = body;
  let left = width, top = body.height, right = 0, bottom = 0;
  for (let place = 0; place < texels.length; place++) {
    if (texels[place] === CLEAR_TEXEL) continue;
    left = Math.min(left, place % width);
    right = Math.max(right, place % width + 1);
    top = Math.min(top, place / width | 0);
    bottom = (place / width | 0) + 1;
  }
  return right > left ? cut(body, { left, top, width: right - left, height: bottom - top }) : body;
}

/** 1 where a dark pixel is part of a line, and not of a mass of black such as hair. */
function linesOf(body: Picture): Picture {
  const darks = sumsAround(body, 1, [0, 0, 0, 1]);
  const cores = mapTexels(body, (_, place) => darks[place] === 9 ? 1 : 0);
  const masses = sumsAround(cores, 1, [0, 1]);
  return mapTexels(
    body,
    (texel, place) => texel === DARKEST && masses[place] === cores.texels[place] ? 1 : 0,
  );
}
