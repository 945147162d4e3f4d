import type { Crop, PartOf } from "../../schema/look/thing.ts";
import { cut, draw, locate, resize, solid, texel } from "../art/picture.ts";
import { addCuboid } from "../mesh/cuboid.ts";
import type { Shape } from "./source.ts";

export const brick: Shape<PartOf<"brick">> = (mesh, { styled, art }, part) => {
  const [[west, north, bottom], [width, depth, height]] = [part.at, part.size];
  const [east, south, top] = [west + width, north + depth, bottom + height];
  const cuboid = { west, east, north, south, bottom, top };

  const group = styled.group(part.paint);
  const plain = (across: number) => solid(across, height, texel(group, part.shade));
  const worn = (crop: Crop, down: number) => resize(cut(art, locate(art, crop)), width, down);
  const lid = draw(width, depth, (x, y) => {
    const onEdge = x === 0 || y === 0 || x === width - 1 || y === depth - 1;
    return texel(group, onEdge ? part.edge ?? part.shade : part.shade);
  });

  addCuboid(mesh, cuboid, {
    top: part.top ? worn(part.top, depth) : lid,
    south: part.front ? worn(part.front, height) : plain(width),
    north: plain(width),
    west: plain(depth),
    east: plain(depth),
  }, { floor: Math.min(0, bottom) });
  return [cuboid];
};
