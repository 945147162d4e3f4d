import type { Cuboid } from "../mesh/cuboid.ts";
import { CORNER_NUMBERS, type Face, least, most, X, Y, Z } from "../mesh/face.ts";
import type { Vector } from "../mesh/light.ts";
import { cross } from "../mesh/mesh.ts";

const NUDGE_PIXELS = 1 / 64;

/** Whether a face lies inside one of some solids, or flat against one, where nobody can see it. */
export function isBuried({ corners }: Face, solids: readonly Cuboid[]): boolean {
  const edge = (to: number): Vector => [
    corners[to + X] - corners[X],
    corners[to + Y] - corners[Y],
    corners[to + Z] - corners[Z],
  ];
  const normal = cross(edge(CORNER_NUMBERS), edge(2 * CORNER_NUMBERS));
  const isBetween = (axis: number, low: number, high: number) => {
    const nudge = Math.sign(normal[axis]) * NUDGE_PIXELS;
    return least(corners, axis) + nudge >= low && most(corners, axis) + nudge <= high;
  };
  return solids.some(({ west, east, north, south, bottom, top }) =>
    isBetween(X, west, east) && isBetween(Y, bottom, top) && isBetween(Z, north, south)
  );
}
