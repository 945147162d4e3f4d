/** Rubble: a cell of a bank of broken stones, which runs on into the cells around it. */

import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import type { PartOf } from "../../schema/look/thing.ts";
import { NEIGHBOURS } from "../../schema/pak.ts";
import { stones } from "../art/stones.ts";
import { light, sunOn, type Vector } from "../mesh/light.ts";
import { cross, inset } from "../mesh/mesh.ts";
import type { Shape } from "./source.ts";

/** The height of the bank where two cells meet. Any two must agree, so a look cannot set it. */
const BANK_PIXELS = 6;
const FOOT_OCCLUSION = 0.5;

/** A cell's corners and the middles of its sides, anticlockwise, as ways from its centre. */
const RIM = [[-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1]];

export const heap: Shape<PartOf<"heap">> = (mesh, { styled, joins }, part) => {
  const joined = (east: number, south: number) =>
    (east === 0 && south === 0) ||
    joins[NEIGHBOURS.findIndex(([x, y]) => x === east && y === south)];
  const rim = RIM.map(([east, south]): Vector => {
    const raised = joined(east, 0) && joined(0, south) && joined(east, south);
    const [x, z] = [east, south].map((way) => (way + 1) * CELL_PIXELS / 2);
    return [x, raised ? BANK_PIXELS : 0, z];
  }).filter(([, y], n, all) => n % 2 === 0 || y !== all[n - 1][1] || y !== all[(n + 1) % 8][1]);

  const [x, z] = part.peak;
  const peak: Vector = [x, part.height, z];
  const patch = mesh.atlas.place(stones(styled.group(part.paint), CELL_PIXELS, x * 16 + z));
  rim.forEach((from, n) => {
    const points = [peak, from, rim[(n + 1) % rim.length]];
    const [a, b] = points.slice(1).map((
      [east, up, south],
    ): Vector => [east - x, up - part.height, south - z]);
    const sun = sunOn(cross(a, b));
    mesh.add(
      points.map(([x, y, z]) => {
        const [u, v] = [patch.left + inset(x, CELL_PIXELS), patch.top + inset(z, CELL_PIXELS)];
        return [x, y, z, u, v, light(sun, y === 0 ? FOOT_OCCLUSION : 0)];
      }),
      patch.page,
    );
  });
  return [{
    west: 0,
    east: CELL_PIXELS,
    north: 0,
    south: CELL_PIXELS,
    bottom: 0,
    top: BANK_PIXELS,
  }];
};
