/** Blows a flat body up, as air does a balloon. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { draw, type Picture } from "../art/picture.ts";

/** Over-relaxation settles a picture of this size to well within a voxel in so many sweeps. */
const SWEEPS = 48;
const RELAXATION = 1.82;
/** How much of the depth is the whole body's, and how much that of the parts between its lines. */
const WHOLE = 0.62;
const PARTS = 0.24;

/** Solves Poisson's equation on the open pixels. A disc becomes exactly a ball. */
function inflated({ width, height }: Picture, isOpen: (place: number) => boolean) {
  const across = width + 2;
  const padded = (place: number) => across + 1 + place + 2 * Math.floor(place / width);
  const open: number[] = [];
  for (let place = 0; place < width * height; place++) if (isOpen(place)) open.push(padded(place));

  const squares = new Float64Array(across * (height + 2));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let index = 0; index < open.length; index++) {
      const at = open[index];
      const around = squares[at - 1] + squares[at + 1] + squares[at - across] +
        squares[at + across];
      squares[at] += RELAXATION * (around / 4 + 1 - squares[at]);
    }
  }
  return (place: number) => Math.sqrt(Math.max(0, squares[padded(place)]));
}

/** How far each pixel's column reaches to the front and to the back. `girth` multiplies it. */
export function depthsOf(body: Picture, creases: Picture, girth: number): Picture {
  const isBody = (place: number) => body.texels[place] !== CLEAR_TEXEL;
  const whole = inflated(body, isBody);
  const parts = inflated(body, (place) => isBody(place) && !creases.texels[place]);
  return draw(body.width, body.height, (x, y) => {
    const place = y * body.width + x;
    const depth = girth * (WHOLE * whole(place) + PARTS * parts(place));
    return isBody(place) ? Math.max(1, Math.round(depth)) : 0;
  });
}
