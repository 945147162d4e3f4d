import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import type { PartOf } from "../../schema/look/thing.ts";
import { solid, texel } from "../art/picture.ts";
import { addPlainCuboid, type Cuboid } from "../mesh/cuboid.ts";
import type { Shape } from "./source.ts";

/** The line of the rail, which is a pixel thick. */
const MIDDLE = CELL_PIXELS / 2 + 0.5;
const POST = { half: 1.5, fromMiddle: 4, top: 11 };
const RAIL = { half: 0.5, bottom: 5, top: 8 };

export const fence: Shape<PartOf<"fence">> = (mesh, { styled, joins }, part) => {
  const [north, south, west, east] = arms(joins);
  const about = (x: number, z: number, half: number) => (
    { west: x - half, east: x + half, north: z - half, south: z + half }
  );
  const hub = { ...about(MIDDLE, MIDDLE, RAIL.half), bottom: RAIL.bottom, top: RAIL.top };
  const rails: Cuboid[] = [];
  if (west || east) {
    rails.push({ ...hub, west: west ? 0 : hub.west, east: east ? CELL_PIXELS : hub.east });
  }
  if (north || south) {
    rails.push({ ...hub, north: north ? 0 : hub.north, south: south ? CELL_PIXELS : hub.south });
  }
  const posts = [[0, -1], [0, 1], [-1, 0], [1, 0]]
    .filter((_, side) => [north, south, west, east][side])
    .map((way) => way.map((step) => MIDDLE + step * POST.fromMiddle))
    .map(([x, z]) => ({ ...about(x, z, POST.half), bottom: 0, top: POST.top }));

  const group = styled.group(part.paint);
  const cap = solid(2 * POST.half, 2 * POST.half, texel(group, 0));
  for (const rail of rails) addPlainCuboid(mesh, rail, texel(group, 2));
  for (const post of posts) addPlainCuboid(mesh, post, texel(group, 1), cap);
  return [...rails, ...posts];
};

/** A fence runs right across the cell where it ends, and from west to east where it stands alone. */
function arms(joins: readonly boolean[]): readonly boolean[] {
  if (joins.filter(Boolean).length > 1) return joins;
  const southwards = joins[0] || joins[1];
  return [southwards, southwards, !southwards, !southwards];
}
