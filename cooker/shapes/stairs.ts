import type { PartOf } from "../../schema/look/thing.ts";
import { at, cut, draw, type Picture } from "../art/picture.ts";
import { addCuboid, type Cuboid } from "../mesh/cuboid.ts";
import { type Shape, take } from "./source.ts";

export const stairs: Shape<PartOf<"stairs">> = (mesh, source, part) => {
  const { art, west, south, bottom } = take(source, part);
  const north = south - art.height;
  const alongX = part.rises === "left" || part.rises === "right";
  const length = alongX ? art.width : art.height;
  const edge = (step: number) => Math.round(step * length / part.steps);

  return Array.from({ length: part.steps }, (_, step): Cuboid => {
    const [start, run] = [edge(step), edge(step + 1) - edge(step)];
    const area = alongX
      ? { left: start, top: 0, width: run, height: art.height }
      : { left: 0, top: start, width: art.width, height: run };
    const rank = part.rises === "right" || part.rises === "down" ? step + 1 : part.steps - step;
    const height = Math.max(1, Math.round(rank * part.height / part.steps));
    const cuboid = {
      west: west + area.left,
      east: west + area.left + area.width,
      north: north + area.top,
      south: north + area.top + area.height,
      bottom,
      top: bottom + height,
    };

    const tread = cut(art, area);
    const colour = at(tread, tread.width >> 1, tread.height >> 1);
    const riser = (width: number): Picture => draw(width, height, () => colour);
    const [wide, deep] = [riser(area.width), riser(area.height)];
    addCuboid(mesh, cuboid, { top: tread, south: wide, north: wide, west: deep, east: deep });
    return cuboid;
  });
};
