import type { PartOf } from "../../schema/look/thing.ts";
import { repeat } from "../art/picture.ts";
import { addCuboid, type Cuboid } from "../mesh/cuboid.ts";
import { addRoof } from "./roof.ts";
import { type Shape, take } from "./source.ts";

/** How far each storey stands in from the one below, and how much of it that one's roof buries. */
const SETBACK_PIXELS = 8;
const BURIED_PIXELS = 8;

export const pagoda: Shape<PartOf<"pagoda">> = (mesh, source, part) => {
  const { art: pictured, west, south, bottom: ground } = take(source, part);
  const art = part.drawing ? source.styled.drawn(part.drawing) : pictured;
  const roof = {
    roof: "hip",
    roofTile: "shingles",
    roofPaint: part.roofPaint,
    wallTile: 0,
  } as const;
  return Array.from({ length: part.storeys }, (_, storey): Cuboid => {
    const inset = storey * SETBACK_PIXELS;
    const size = art.width - 2 * inset;
    if (size <= 0) throw new RangeError(`it is too narrow for ${part.storeys} storeys`);
    const bottom = ground + storey * (art.height + BURIED_PIXELS);
    const walls = {
      west: west + inset,
      east: west + inset + size,
      north: south - inset - size,
      south: south - inset,
      bottom,
      top: bottom + art.height,
    };
    const wall = repeat(art, size, art.height);
    addCuboid(mesh, walls, { south: wall, north: wall, west: wall, east: wall });
    return { ...walls, top: addRoof(mesh, source.styled, walls, roof) };
  });
};
