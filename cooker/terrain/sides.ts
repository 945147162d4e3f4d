/** The sides of a block's columns, where they rise above the next. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Atlas } from "../art/atlas.ts";
import { at, draw, mosaic } from "../art/picture.ts";
import { contentKey, remember } from "../content-key.ts";
import { addCuboid } from "../mesh/cuboid.ts";
import { type Face, Mesh } from "../mesh/mesh.ts";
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

/** Neighbouring tiles, as [x, y], whose sides make one face. */
interface Run {
  readonly facing: Facing;
  readonly bottom: number;
  readonly top: number;
  readonly tiles: (readonly [number, number])[];
}

/** Most runs of columns are met many times over, so each one's faces are made once. */
export class Sides {
  readonly #runs = new Map<string, Face[]>();

  constructor(private readonly atlas: Atlas) {}

  shown(around: Neighbourhood): Face[] {
    return this.#faces(around, (x, y, { east, south }) => [
      around.column(x + east, y + south).height,
      around.column(x, y).height,
    ]);
  }

  /** The faces that neighbouring blocks hide, for when one of those is replaced. */
  seams(around: Neighbourhood): Face[] {
    return this.#faces(around, (x, y, { east, south }) => {
      if (isOwnTile(x + east, y + south)) return [0, 0];
      const hidden = Math.min(
        around.column(x, y).height,
        around.column(x + east, y + south).height,
      );
      return [hidden > 0 ? SEAM_BOTTOM : hidden, hidden];
    });
  }

  #faces(around: Neighbourhood, extent: Extent): Face[] {
    const faces: Face[] = [];
    for (const facing of FACINGS) {
      for (let line = 0; line < BLOCK_TILES; line++) {
        let run: Run | undefined;
        for (let along = 0; along <= BLOCK_TILES; along++) {
          const [x, y] = facing.east === 0 ? [along, line] : [line, along];
          const [bottom, top] = along < BLOCK_TILES ? extent(x, y, facing) : [0, 0];
          if (run?.bottom === bottom && run.top === top) {
            run.tiles.push([x, y]);
            continue;
          }
          if (run) faces.push(...this.#facesOf(around, run));
          run = top > bottom ? { facing, bottom, top, tiles: [[x, y]] } : undefined;
        }
      }
    }
    return faces;
  }

  #facesOf(around: Neighbourhood, run: Run): Face[] {
    const { facing, bottom, top, tiles } = run;
    const key = [FACINGS.indexOf(facing), bottom, top, ...tiles[0]];
    for (const [x, y] of tiles) {
      key.push(around.column(x, y).id);
      const stacked = facing.side === "south" ? uprightRows(around, x, y) : 0;
      for (let row = 1; row < stacked; row++) key.push(around.column(x, y - row).id);
      key.push(0);
    }
    return remember(this.#runs, contentKey(key), () => {
      const mesh = new Mesh(this.atlas);
      addRun(mesh, around, run);
      return mesh.faces;
    });
  }
}

function addRun(mesh: Mesh, around: Neighbourhood, { facing, bottom, top, tiles }: Run): void {
  const [[west, north], [east, south]] = [tiles[0], tiles.at(-1)!];
  const leftToRight = facing.side === "east" || facing.side === "north"
    ? tiles.toReversed()
    : tiles;
  const strips = leftToRight.map(([x, y]) =>
    draw(
      TILE_PIXELS,
      top - bottom,
      (across, down) => sideTexel(around, x, y, facing, across, top - 1 - down),
    )
  );
  const box = {
    west: west * TILE_PIXELS,
    east: (east + 1) * TILE_PIXELS,
    north: north * TILE_PIXELS,
    south: (south + 1) * TILE_PIXELS,
    bottom,
    top,
  };
  addCuboid(mesh, box, { [facing.side]: mosaic([strips]) }, { floor: bottom });
}

/** How many upright tiles run north from a tile, itself included. */
function uprightRows(around: Neighbourhood, x: number, y: number): number {
  let rows = 0;
  while (rows <= BLOCK_TILES && around.column(x, y - rows).front) rows++;
  return rows;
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
    const row = Math.floor(rise / TILE_PIXELS);
    if (row < uprightRows(around, x, y)) {
      return at(around.column(x, y - row).front!.art, across, TILE_PIXELS - 1 - rise % TILE_PIXELS);
    }
  }
  const drop = column.height - 1 - height;
  const band = Math.min(Math.floor(drop / TILE_PIXELS), column.sides.length - 1);
  return at(column.sides[band], across, drop % TILE_PIXELS);
}
