/** Finds what of a picture is the body, and which of its dark pixels are only drawn lines. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { cut, draw, type Picture } from "../art/picture.ts";

const DARKEST = 3;
/** A patch of fewer pixels than this, away from the body, is a spark or a speck of dust. */
const LEAST_PART = 9;

export const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;
export const AROUND = [...SIDES, [1, 1], [-1, 1], [1, -1], [-1, -1]] as const;

export function texelAt({ width, height, texels }: Picture, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? CLEAR_TEXEL : texels[y * width + x];
}

export const isRim = (body: Picture, x: number, y: number) =>
  SIDES.some(([east, south]) => texelAt(body, x + east, y + south) === CLEAR_TEXEL);

export function rimOf(body: Picture): [x: number, y: number][] {
  const place = (_: number, at: number): [number, number] => [at % body.width, at / body.width | 0];
  return Array.from(body.texels, place).filter(([x, y]) => isRim(body, x, y));
}

/** The places that can be reached from one, by `steps`, through texels that pass. */
export function patchAt(
  picture: Picture,
  start: number,
  steps: readonly (readonly [number, number])[],
  passes: (texel: number) => boolean,
): Set<number> {
  const patch = new Set(passes(picture.texels[start] ?? CLEAR_TEXEL) ? [start] : []);
  for (const place of patch) {
    const [x, y] = [place % picture.width, place / picture.width | 0];
    for (const [east, south] of steps) {
      if (passes(texelAt(picture, x + east, y + south))) {
        patch.add(place + south * picture.width + east);
      }
    }
  }
  return patch;
}

/** Clears the paper that shows through at each of `holes`, and specks; and crops to what is left. */
export function bodyOf(picture: Picture, holes: readonly (readonly [number, number])[]): Picture {
  const body = { ...picture, texels: picture.texels.slice() };
  const { width, texels } = body;
  for (const [x, y] of holes) {
    const paper = patchAt(body, y * width + x, SIDES, (texel) => texel === 0);
    for (const place of paper) texels[place] = CLEAR_TEXEL;
  }

  const kept = new Uint8Array(texels.length);
  let [left, top, right, bottom] = [width, body.height, 0, 0];
  for (let start = 0; start < texels.length; start++) {
    if (kept[start] || texels[start] === CLEAR_TEXEL) continue;
    const part = patchAt(body, start, AROUND, (texel) => texel !== CLEAR_TEXEL);
    for (const place of part) {
      if (part.size < LEAST_PART) texels[place] = CLEAR_TEXEL;
      else {
        const [x, y] = [place % width, place / width | 0];
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
        [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
        kept[place] = 1;
      }
    }
  }
  return right > left ? cut(body, { left, top, width: right - left, height: bottom - top }) : body;
}

/** 1 where a dark pixel is part of a line, and not of a mass of black such as hair. */
export function linesOf(body: Picture): Picture {
  const isDark = (x: number, y: number) => texelAt(body, x, y) === DARKEST;
  const cores = draw(
    body.width,
    body.height,
    (x, y) => Number(isDark(x, y) && AROUND.every(([east, south]) => isDark(x + east, y + south))),
  );
  const isMass = (x: number, y: number) =>
    AROUND.some(([east, south]) => texelAt(cores, x + east, y + south) === 1);
  return draw(body.width, body.height, (x, y) => Number(isDark(x, y) && !isMass(x, y)));
}
