/** Blows a flat body up, as air does a balloon. */

import { solidsOf } from "../art/mask.ts";
import { mapTexels, type Picture } from "../art/picture.ts";

/** Over-relaxation settles a picture of this size to well within a voxel in so many sweeps. */
const SWEEPS = 48;
const RELAXATION = 1.82;
/** How much of the depth is the whole body's, and how much that of the parts between its lines. */
const WHOLE = 0.62;
const PARTS = 0.24;

/** Solves Poisson's equation on the pixels that are not 0. A disc becomes exactly a ball. */
function inflated(mask: Picture): (place: number) => number {
  const { width, height } = mask;
  const across = width + 2;
  const squares = new Float64Array(across * (height + 2));
  const open = byDiagonals(mask);
  for (let sweep = 0; sweep < SWEEPS; sweep++) relax(squares, across, open);
  return (place) => Math.sqrt(Math.max(0, squares[across + 1 + place + 2 * (place / width | 0)]));
}

/**
 * Where the open pixels are, once there is one more all round. Along a diagonal none depends on the
 * one before it, so the processor works on several at once.
 */
function byDiagonals({ width, height, texels }: Picture): number[] {
  const open: number[] = [];
  for (let diagonal = 0; diagonal < width + height; diagonal++) {
    for (let y = Math.max(0, diagonal + 1 - width); y <= diagonal && y < height; y++) {
      if (texels[y * width + diagonal - y]) open.push((y + 1) * (width + 2) + diagonal - y + 1);
    }
  }
  return open;
}

function relax(squares: Float64Array, across: number, open: readonly number[]): void {
  for (let index = 0; index < open.length; index++) {
    const at = open[index];
    const around = squares[at - 1] + squares[at + 1] + squares[at - across] + squares[at + across];
    squares[at] += RELAXATION * (around / 4 + 1 - squares[at]);
  }
}

/** How far each pixel's column reaches to the front and to the back. `girth` multiplies it. */
export function depthsOf(body: Picture, lines: Picture, girth: number): Picture {
  const mask = solidsOf(body);
  const whole = inflated(mask);
  const parts = inflated(mapTexels(mask, (isBody, place) => isBody & ~lines.texels[place]));
  return mapTexels(mask, (isBody, place) => {
    return isBody && Math.max(1, Math.round(girth * (WHOLE * whole(place) + PARTS * parts(place))));
  });
}
