/** The sides of a block's columns, where they rise above the next. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Atlas } from "../art/atlas.ts";
import { commonest, copyRows, type Picture, repeat, solid } from "../art/picture.ts";
import { ContentMap } from "../content-map.ts";
import { addSide } from "../mesh/cuboid.ts";
import type { Face } from "../mesh/face.ts";
import { Mesh } from "../mesh/mesh.ts";
import { BEDROCK, type Column } from "../terrain-map/column.ts";
import { isOwnTile, type Neighbourhood } from "./neighbourhood.ts";
import { artOf, cuboidOf, eachTile, type Facing, type Stretch, stretchesOf } from "./stretches.ts";

/** No terrain that a script can put beside a block is lower than water. */
const SEAM_BOTTOM = -4;

/** Two heights in one number, which is 0 when nothing lies between them. */
type Extent = number;
export const extent = (bottom: number, top: number): Extent =>
  top > bottom ? top << 16 | bottom & 0xffff : 0;
export const bottomOf = (extent: Extent) => extent << 16 >> 16;
export const topOf = (extent: Extent) => extent >> 16;

/** The heights between which a tile's side shows, or between which the next block hides it. */
function extentAt(around: Neighbourhood, x: number, y: number, facing: Facing, hidden: boolean) {
  const { heights } = around.terrainMap;
  const own = heights[around.index(x, y)];
  const next = heights[around.index(x + facing.east, y + facing.south)];
  if (!hidden) return own > next ? extent(next === BEDROCK ? SEAM_BOTTOM : next, own) : 0;
  const top = Math.min(own, next);
  return top > 0 && !isOwnTile(x + facing.east, y + facing.south) ? extent(SEAM_BOTTOM, top) : 0;
}

/** Most stretches of columns are met many times over, so each one's faces are made once. */
export class Sides {
  readonly #known = new ContentMap<Face[]>();

  constructor(private readonly atlas: Atlas) {}

  shown(around: Neighbourhood): Face[] {
    return this.#faces(around, false);
  }

  /** The faces that neighbouring blocks hide, for when one is replaced. Being rare, they are simple. */
  seams(around: Neighbourhood): Face[] {
    return this.#faces(around, true);
  }

  #faces(around: Neighbourhood, isSeam: boolean): Face[] {
    return stretchesOf((x, y, facing) => extentAt(around, x, y, facing, isSeam))
      .flatMap((stretch) => this.#facesOf(around, stretch, isSeam));
  }

  #facesOf(around: Neighbourhood, stretch: Stretch, isSeam: boolean): Face[] {
    const { facing, x, y, length } = stretch;
    const heights = extentAt(around, x, y, facing, isSeam);
    const key = this.#known.add(facing.east + 2 * facing.south).add(x << 2 | y).add(heights);
    eachTile(stretch, (x, y) => {
      const stacked = Math.max(1, uprightRows(around, x, y, facing));
      for (let row = 0; row < stacked; row++) key.add(around.column(x, y - row).id << 4 | row);
    });
    return key.add(isSeam ? 1 : 0).remember(() => {
      const bottom = bottomOf(heights), top = topOf(heights);
      const art = isSeam
        ? seamArt(around.column(x, y), length * TILE_PIXELS, top - bottom)
        : sideArt(around, stretch, bottom, top);
      const mesh = new Mesh(this.atlas);
      addSide(mesh, cuboidOf(stretch, bottom, top), facing.side, art, { floor: bottom });
      return mesh.faces;
    });
  }
}

/** Rock, which is one tile all the way down, is itself. A wall with bands is its lowest colour. */
function seamArt({ sides }: Column, width: number, height: number): Picture {
  if (sides.length === 1) return repeat(sides[0], width, height);
  return solid(width, height, commonest(sides.at(-1)!.texels)!);
}

/** How many upright tiles a side shows: on the south, those that run north from its own. */
function uprightRows(around: Neighbourhood, x: number, y: number, facing: Facing): number {
  let rows = 0;
  while (facing.south > 0 && rows <= BLOCK_TILES && around.column(x, y - rows).front) rows++;
  return rows;
}

/** Columns' sides between two heights: for each, the upright tiles north of it, else its own bands. */
export function sideArt(around: Neighbourhood, stretch: Stretch, bottom: number, top: number) {
  return artOf(stretch, top - bottom, (art, left, x, y) => {
    const { height, sides, front } = around.column(x, y);
    const uprightPixels = uprightRows(around, x, y, stretch.facing) * TILE_PIXELS;
    for (let level = top - 1, rows; level >= bottom; level -= rows) {
      const rise = level - (front?.sill ?? 0);
      const drop = height - 1 - level;
      const isUpright = rise >= 0 && rise < uprightPixels;
      const tile = isUpright
        ? around.column(x, y - (rise >> 3)).front!.art
        : sides[Math.min(drop >> 3, sides.length - 1)];
      const row = isUpright ? TILE_PIXELS - 1 - rise % TILE_PIXELS : drop % TILE_PIXELS;
      // To the foot of the tile or the face, or to where the upright tiles start.
      rows = Math.min(TILE_PIXELS - row, level - bottom + 1);
      if (rise >= uprightPixels) rows = Math.min(rows, rise - uprightPixels + 1);
      copyRows(
        tile,
        row * TILE_PIXELS,
        art,
        (top - 1 - level) * art.width + left,
        TILE_PIXELS,
        rows,
      );
    }
  });
}
