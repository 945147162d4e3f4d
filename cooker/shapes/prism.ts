import type { PartOf } from "../../schema/look/thing.ts";
import { repeat, resize, solid, texel } from "../art/picture.ts";
import { DOWN, EAST, NORTH, SOUTH } from "../mesh/mesh.ts";
import { LOW_PIXELS, type Shape } from "./source.ts";

export const prism: Shape<PartOf<"prism">> = (mesh, { styled }, part) => {
  const { plan, lift: bottom, height } = part;
  const top = bottom + height;
  const plain = solid(1, 1, texel(styled.group(part.paint), part.shade));
  const wall = part.sides ? styled.drawn(part.sides) : plain;

  plan.forEach(([x, z], corner) => {
    const [nextX, nextZ] = plan[(corner + 1) % plan.length];
    const length = Math.ceil(Math.sqrt((nextX - x) ** 2 + (nextZ - z) ** 2));
    if (length === 0) throw new RangeError("its plan repeats a corner");
    mesh.panel({
      art: repeat(wall, length, height),
      corner: [x, top, z],
      across: [(nextX - x) / length, 0, (nextZ - z) / length],
      down: DOWN,
      floor: Math.min(0, bottom),
    });
  });

  const [xs, zs] = [plan.map(([x]) => x), plan.map(([, z]) => z)];
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [north, south] = [Math.min(...zs), Math.max(...zs)];
  const art = resize(
    part.top ? styled.drawn(part.top) : plain,
    Math.ceil(east - west),
    Math.ceil(south - north),
  );
  if (bottom > LOW_PIXELS || bottom < 0) {
    const outline = plan.map(([x, z]) => [x - west, south - z] as const).reverse();
    mesh.panel({ art, corner: [west, bottom, south], across: EAST, down: NORTH, outline });
  }
  mesh.panel({
    art,
    corner: [west, top, north],
    across: EAST,
    down: SOUTH,
    outline: plan.map(([x, z]) => [x - west, z - north]),
  });
  return [{ west, east, north, south, bottom, top }];
};
