/** The GE clips only against the near plane, and drops a triangle with a corner outside its square. */

import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../schema/view.ts";
import { type Draw, floatOf, GE } from "./machine.ts";

const SQUARE_PIXELS = 4096;

type Point = readonly number[];

function transformed(matrix: readonly number[], [x, y, z]: Point): Point {
  const rows = matrix.length / 4;
  return Array.from({ length: rows }, (_, row) => {
    const [a, b, c, d] = [0, 1, 2, 3].map((column) => matrix[column * rows + row]);
    return a * x + b * y + c * z + d;
  });
}

/** The part of a polygon where `inside` is not negative. */
function clipped(polygon: readonly Point[], inside: (point: Point) => number): Point[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [a, b] = [inside(from), inside(to)];
    const kept = a >= 0 ? [from] : [];
    if (a >= 0 === b >= 0) return kept;
    return [...kept, from.map((start, axis) => start + (to[axis] - start) * a / (a - b))];
  });
}

/** Whether a triangle would be dropped though some of it is on the screen. */
export function isDropped({ state, matrices }: Draw, corners: readonly Point[]): boolean {
  let polygon = corners.map((corner) => matrices.reduce((at, by) => transformed(by, at), corner));
  const near = ([, , z, w]: Point) => z + w;
  const isCut = polygon.some((point) => near(point) < 0);
  polygon = clipped(polygon, near).map((point) =>
    [0, 1].map((axis) =>
      point[axis] / point[3] * floatOf(state[GE.viewportScale + axis]) +
      floatOf(state[GE.viewportCentre + axis])
    )
  );
  const isOutside = polygon.flat().some((pixel) => !(pixel >= 0 && pixel < SQUARE_PIXELS));
  if (!isOutside && !(isCut && !state[GE.nearClipping])) return false;
  [SCREEN_WIDTH, SCREEN_HEIGHT].forEach((size, axis) => {
    const start = state[GE.screenOffset + axis] / 16;
    polygon = clipped(polygon, (point) => point[axis] - start);
    polygon = clipped(polygon, (point) => start + size - point[axis]);
  });
  return polygon.length > 0;
}
