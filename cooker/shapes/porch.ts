import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import type { PartOf } from "../../schema/look/thing.ts";
import { draw, mosaic, repeat, texel } from "../art/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { addCuboid, type Cuboid } from "../mesh/cuboid.ts";
import type { Mesh } from "../mesh/mesh.ts";
import type { Entrance } from "./source.ts";

/** How far a porch stands out from the wall at least, and how far it runs on into the building. */
const PROUD_PIXELS = 4;
const BURIED_PIXELS = 4;

/** A door under a striped canopy, where a building is entered from the side or the back. */
export function addPorch(
  mesh: Mesh,
  styled: StyledTileset,
  walls: Cuboid,
  { side, offset }: Entrance,
  part: PartOf<"building">,
): void {
  if (part.doorTiles.length < 4) return;
  const [north, south] = [offset, offset + CELL_PIXELS];
  const plan = {
    north: {
      west: offset,
      east: offset + CELL_PIXELS,
      north: -1,
      south: walls.north + BURIED_PIXELS,
    },
    west: { west: walls.west - PROUD_PIXELS, east: walls.west + BURIED_PIXELS, north, south },
    east: { west: walls.east - BURIED_PIXELS, east: walls.east + PROUD_PIXELS, north, south },
  }[side];
  const [width, depth] = [plan.east - plan.west, plan.south - plan.north];

  const [a, b, c, d] = part.doorTiles.map((tile) => styled.picture(tile));
  const wall = (length: number) => repeat(styled.picture(part.wallTile), length, CELL_PIXELS);
  const group = styled.group(part.roofPaint);
  const stripe = (along: number) => texel(group, along >> 1 & 1 ? 2 : 0);
  addCuboid(mesh, { ...plan, bottom: 0, top: CELL_PIXELS }, {
    top: draw(width, depth, (x, y) => stripe(side === "north" ? x : y)),
    north: wall(width),
    south: wall(width),
    west: wall(depth),
    east: wall(depth),
    [side]: mosaic([[a, b], [c, d]]),
  });
}
