import { type Picture, solid } from "../art/picture.ts";
import { DOWN, EAST, type Mesh, NORTH, type Panel, SOUTH, WEST } from "./mesh.ts";

export interface Cuboid {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
  readonly bottom: number;
  readonly top: number;
}

export type CuboidSide = "top" | "bottom" | "south" | "north" | "west" | "east";

/** Where each side's picture goes so that it reads the right way round from outside. */
export function placeSide(
  box: Cuboid,
  side: CuboidSide,
): Pick<Panel, "corner" | "across" | "down"> {
  const { west, east, north, south, bottom, top } = box;
  switch (side) {
    case "top":
      return { corner: [west, top, north], across: EAST, down: SOUTH };
    case "bottom":
      return { corner: [west, bottom, south], across: EAST, down: NORTH };
    case "south":
      return { corner: [west, top, south], across: EAST, down: DOWN };
    case "north":
      return { corner: [east, top, north], across: WEST, down: DOWN };
    case "west":
      return { corner: [west, top, north], across: SOUTH, down: DOWN };
    case "east":
      return { corner: [east, top, south], across: NORTH, down: DOWN };
  }
}

type Finish = Pick<Panel, "layer" | "floor" | "occluded">;

/** Adds one side of a box, with a picture of that side's size. */
export function addSide(
  mesh: Mesh,
  box: Cuboid,
  side: CuboidSide,
  art: Picture,
  { layer, floor, occluded }: Finish,
): void {
  const { corner, across, down } = placeSide(box, side);
  mesh.panel({ art, corner, across, down, layer, floor, occluded });
}

/** Adds the sides of a box that are given a picture. */
export function addCuboid(
  mesh: Mesh,
  box: Cuboid,
  sides: Partial<Record<CuboidSide, Picture>>,
  finish: Finish = {},
): void {
  for (const side of Object.keys(sides) as CuboidSide[]) {
    addSide(mesh, box, side, sides[side]!, finish);
  }
}

/** Adds a box in one texel, with no underside. Its `top` may wear a picture. */
export function addPlainCuboid(mesh: Mesh, box: Cuboid, texel: number, top?: Picture): void {
  const [width, depth, height] = [box.east - box.west, box.south - box.north, box.top - box.bottom];
  const [long, short] = [solid(width, height, texel), solid(depth, height, texel)];
  top ??= solid(width, depth, texel);
  addCuboid(mesh, box, { top, south: long, north: long, west: short, east: short });
}
