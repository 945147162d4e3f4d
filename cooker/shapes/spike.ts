/** Pines, crags, stalagmites and crystals: what stands on ground that the art leaves bare. */

import type { PartOf } from "../../schema/look/thing.ts";
import { solid, texel } from "../art/picture.ts";
import { light, sunOn, type Vector } from "../mesh/light.ts";
import { cross } from "../mesh/mesh.ts";
import type { Shape } from "./source.ts";

/** How wide it is at its shoulder, as a share of its foot. */
const SHOULDER_WIDTH = 0.85;
const FOOT_OCCLUSION = 0.45;

export const spike: Shape<PartOf<"spike">> = (mesh, { styled }, part) => {
  const { at: [x, z, bottom], radius, height, shoulder, lean, sides } = part;
  const point = (side: number, rise: number, out: number): Vector => {
    // Each is turned by where it stands, so that neighbours catch the sun differently.
    const angle = 2 * Math.PI * side / sides + x + z;
    return [
      x + lean[0] * rise + Math.sin(angle) * radius * out,
      bottom + height * rise,
      z + lean[1] * rise + Math.cos(angle) * radius * out,
    ];
  };
  const facet = (upright: Vector[]) => {
    const points = height < 0 ? upright.toReversed() : upright;
    const [a, b, c] = points;
    const sun = sunOn(cross(between(a, b), between(a, c)));
    const shade = sun > 0.9 ? 0 : sun > 0.45 ? 1 : 2;
    const { page, left, top } = mesh.atlas.place(
      solid(1, 1, texel(styled.group(part.paint), shade)),
    );
    mesh.add(
      points.map(([x, y, z]) => {
        const occluded = y === bottom ? FOOT_OCCLUSION : 0;
        return [x, y, z, left + 0.5, top + 0.5, light(sun, occluded)];
      }),
      page,
    );
  };

  for (let side = 0; side < sides; side++) {
    const edge = (rise: number, out: number) => [side, side + 1].map((n) => point(n, rise, out));
    const upper = edge(shoulder, shoulder > 0 ? SHOULDER_WIDTH : 1);
    if (shoulder > 0) facet([...edge(0, 1), ...upper.toReversed()]);
    facet([...upper, point(0, 1, 0)]);
  }
  if (height > 0 && bottom > 0) {
    facet(Array.from({ length: sides }, (_, side) => point(sides - side, 0, 1)));
  }
  const [west, east, north, south] = [x - radius, x + radius, z - radius, z + radius];
  return [{ west, east, north, south, bottom, top: bottom + height * (1 + shoulder) / 2 }];
};

const between = (from: Vector, to: Vector): Vector => [
  to[0] - from[0],
  to[1] - from[1],
  to[2] - from[2],
];
