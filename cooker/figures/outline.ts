/** Finds what of a picture is the body, and which of its dark pixels are only drawn lines. */

import { CLEAR_TEXEL, NEIGHBOURS } from "../../schema/pak.ts";
import { solidArea, solidsOf } from "../art/mask.ts";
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

/** Clears the paper that shows through at each place of `holes`, and specks; and crops to what is left. */
export function bodyOf(picture: Picture, holes: readonly number[]): Picture {
  const { width, height } = picture;
  const body = { width, height, texels: picture.texels.slice() };
  const clear = (place: number) => body.texels[place] = CLEAR_TEXEL;
  if (holes.length > 0) {
    const open = mapTexels(body, (texel) => texel === 0 ? 1 : 0).texels;
    flood(holes.filter((place) => open[place]), { width, open, steps: SIDE_STEPS }).forEach(clear);
  }

  const open = solidsOf(body).texels;
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    open[start] = 0;
    const part = flood([start], { width, open, steps: NEIGHBOURS });
    if (part.length < LEAST_PART) part.forEach(clear);
  }
  const area = solidArea(body);
  return area ? cut(body, area) : body;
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
