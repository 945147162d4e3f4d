/** The sides of a block's columns, where they rise above the next. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import { at, draw } from "../art/picture.ts";
import { addCuboid } from "../mesh/cuboid.ts";
import type { Mesh } from "../mesh/mesh.ts";
import { rectangles } from "../mesh/rectangles.ts";
import { isOwnTile, type Neighbourhood } from "./neighbourhood.ts";

const FACINGS = [
  { side: "south", east: 0, south: 1 },
  { side: "west", east: -1, south: 0 },
  { side: "east", east: 1, south: 0 },
  { side: "north", east: 0, south: -1 },
] as const;
type Facing = typeof FACINGS[number];

/** No terrain that a script can put beside a block is lower than water. */
const SEAM_BOTTOM = -4;

/** The heights between which a tile's side shows. */
type Extent = (x: number, y: number, facing: Facing) => readonly [bottom: number, top: number];

export function addSides(mesh: Mesh, around: Neighbourhood): void {
  addFaces(mesh, around, (x, y, { east, south }) => [
    around.column(x + east, y + south).height,
    around.column(x, y).height,
  ]);
}

/** The faces that neighbouring blocks hide, for when one of those is replaced. */
export function addSeams(mesh: Mesh, around: Neighbourhood): void {
  addFaces(mesh, around, (x, y, { east, south }) => {
    if (isOwnTile(x + east, y + south)) return [0, 0];
    const hidden = Math.min(around.column(x, y).height, around.column(x + east, y + south).height);
    return [hidden > 0 ? SEAM_BOTTOM : hidden, hidden];
  });
}

function addFaces(mesh: Mesh, around: Neighbourhood, extent: Extent): void {
  for (const facing of FACINGS) {
    for (let line = 0; line < BLOCK_TILES; line++) {
      const tileAt = (along: number) => facing.east === 0 ? [along, line] : [line, along];
      const runs = rectangles(BLOCK_TILES, 1, (along) => {
        const [x, y] = tileAt(along);
        const [bottom, top] = extent(x, y, facing);
        return top > bottom ? top * 256 + bottom : undefined;
      });

      for (const { left: first, width: count } of runs) {
        const [[west, north], [east, south]] = [tileAt(first), tileAt(first + count - 1)];
        const [bottom, top] = extent(west, north, facing);
        const backwards = facing.side === "east" || facing.side === "north";
        const art = draw(count * TILE_PIXELS, top - bottom, (across, down) => {
          const tile = Math.floor(across / TILE_PIXELS);
          const [x, y] = tileAt(backwards ? first + count - 1 - tile : first + tile);
          return sideTexel(around, x, y, facing, across % TILE_PIXELS, top - 1 - down);
        });
        const box = {
          west: west * TILE_PIXELS,
          east: (east + 1) * TILE_PIXELS,
          north: north * TILE_PIXELS,
          south: (south + 1) * TILE_PIXELS,
          bottom,
          top,
        };
        addCuboid(mesh, box, { [facing.side]: art }, { floor: bottom });
      }
    }
  }
}

/** What a column's side shows at a height: the upright tiles north of it, else its own bands. */
function sideTexel(
  around: Neighbourhood,
  x: number,
  y: number,
  facing: Facing,
  across: number,
  height: number,
): number {
  const column = around.column(x, y);
  if (facing.side === "south" && column.front && height >= column.front.sill) {
    const rise = height - column.front.sill;
    const rows = Math.floor(rise / TILE_PIXELS);
    let reached = 0;
    while (reached < Math.min(rows, BLOCK_TILES) && around.column(x, y - reached - 1).front) {
      reached++;
    }
    const art = reached === rows && around.column(x, y - rows).front?.art;
    if (art) return at(art, across, TILE_PIXELS - 1 - rise % TILE_PIXELS);
  }
  const drop = column.height - 1 - height;
  const band = Math.min(Math.floor(drop / TILE_PIXELS), column.sides.length - 1);
  return at(column.sides[band], across, drop % TILE_PIXELS);
}
