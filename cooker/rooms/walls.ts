/** A block's share of a room's outer walls, and of the walls that run on up to its ceiling. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Room } from "../../schema/look/room.ts";
import { LAYERS } from "../../schema/pak.ts";
import { copyRows, type Picture, type Rectangle, solid } from "../art/picture.ts";
import { addSide, type Cuboid } from "../mesh/cuboid.ts";
import type { Mesh } from "../mesh/mesh.ts";
import { rectangles } from "../mesh/rectangles.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { isOwnTile, type Neighbourhood } from "../terrain/neighbourhood.ts";
import { bottomOf, extent, sideArt, topOf } from "../terrain/sides.ts";
import { artOf, cuboidOf, type Facing, stretchesOf } from "../terrain/stretches.ts";
import { FLOOR, INNER, OPEN, OUTER, type RoomPlan } from "./plan.ts";

/** The room stands this far above the ground outside, so that no battle takes that for floor. */
export const OUTSIDE_HEIGHT = -4;

function inPixels(tiles: Rectangle, bottom: number, top: number): Cuboid {
  const west = tiles.left * TILE_PIXELS, north = tiles.top * TILE_PIXELS;
  const east = west + tiles.width * TILE_PIXELS, south = north + tiles.height * TILE_PIXELS;
  return { west, east, north, south, bottom, top };
}

const plainOver = ({ width, height }: Rectangle, texel: number) =>
  solid(width * TILE_PIXELS, height * TILE_PIXELS, texel);

/** Each stretch is closed all round, since it may stand when the next has sunk. `rim` is a texel. */
export function addOuterWalls(mesh: Mesh, around: Neighbourhood, plan: RoomPlan, rim: number) {
  const { walls, zones } = plan;
  const { heights } = around.terrainMap;
  const kindOf = (index: number) => walls[index] && heights[index] << 8 | walls[index];
  const bare = (x: number, y: number, { east, south }: Facing) => {
    const kind = kindOf(around.index(x, y)), next = around.index(x + east, y + south);
    if (kind === 0) return 0;
    if (kindOf(next) === kind) return isOwnTile(x + east, y + south) ? 0 : kind << 2 | 2;
    return kind << 2 | (zones[next] === OUTER ? 0 : 1);
  };
  for (const stretch of stretchesOf(bare)) {
    const { facing, x, y, length } = stretch;
    const index = around.index(x, y), next = around.index(x + facing.east, y + facing.south);
    const isJoint = kindOf(next) === kindOf(index);
    const art = isJoint || zones[next] !== OUTER
      ? sideArt(around, stretch, OUTSIDE_HEIGHT, heights[index])
      : solid(length * TILE_PIXELS, heights[index] - OUTSIDE_HEIGHT, rim);
    // A joint's edges can show as hairlines, so each has the colours of the face that it touches.
    if (isJoint) art.texels.fill(rim, 0, art.width);
    const box = cuboidOf(stretch, OUTSIDE_HEIGHT, heights[index]);
    addSide(mesh, box, facing.side, art, { layer: LAYERS[walls[index]] });
  }

  const tops = rectangles(
    BLOCK_TILES,
    BLOCK_TILES,
    (x, y) => kindOf(around.index(x, y)) || undefined,
  );
  for (const tiles of tops) {
    const index = around.index(tiles.left, tiles.top);
    const layer = LAYERS[walls[index]];
    addSide(mesh, inPixels(tiles, 0, heights[index]), "top", plainOver(tiles, rim), { layer });
  }
}

/** The tile that carries on up from a wall whose own topmost is `own`. */
export function upperWallOf(styled: StyledTileset, { ceiling: { upperWall } }: Room, own: Picture) {
  return upperWall ? styled.drawn(upperWall, TILE_PIXELS, TILE_PIXELS) : own;
}

export function addUpperWalls(
  mesh: Mesh,
  around: Neighbourhood,
  { zones, closedFrom }: RoomPlan,
  styled: StyledTileset,
  room: Room,
): void {
  const { height: ceiling, cornice: drawing } = room.ceiling;
  const cornice = drawing && styled.drawn(drawing, TILE_PIXELS);
  const lintel = styled.picture(room.side[0], room.sidePaint);
  /** The heights between which a tile shows to the next. An inner wall is not always there to hide it. */
  const extentAt = (x: number, y: number, { east, south }: Facing) => {
    const index = around.index(x, y), next = around.index(x + east, y + south);
    if (zones[next] === OUTER) return 0;
    const hides = zones[next] !== INNER || zones[index] === INNER;
    return extent(closedFrom[index], Math.min(ceiling, hides && closedFrom[next] || ceiling));
  };
  const isInner = (x: number, y: number) => zones[around.index(x, y)] === INNER;
  const bare = (x: number, y: number, facing: Facing) =>
    isInner(x, y) ? -extentAt(x, y, facing) | 0 : extentAt(x, y, facing);

  for (const stretch of stretchesOf(bare)) {
    const { facing, x, y } = stretch;
    const heights = extentAt(x, y, facing);
    const bottom = bottomOf(heights), top = topOf(heights);
    const art = artOf(stretch, top - bottom, (art, left, x, y) => {
      const column = around.column(x, y);
      const tile = upperWallOf(styled, room, column.room ? column.sides[0] : lintel);
      for (let down = 0, rows; down < art.height; down += rows) {
        const drop = ceiling - top + down;
        const isCornice = cornice && drop < cornice.height;
        const row = isCornice ? drop : bottom - top + down & TILE_PIXELS - 1;
        const from = isCornice ? cornice : tile;
        rows = Math.min(from.height - row, art.height - down);
        copyRows(from, row * TILE_PIXELS, art, down * art.width + left, TILE_PIXELS, rows);
      }
    });
    const layer = isInner(x, y) ? "overhead" : "ceiling";
    addSide(mesh, cuboidOf(stretch, bottom, top), facing.side, art, { layer });
  }

  const alcoves = rectangles(BLOCK_TILES, BLOCK_TILES, (x, y) => {
    const index = around.index(x, y);
    return zones[index] === FLOOR && closedFrom[index] !== OPEN ? closedFrom[index] : undefined;
  });
  for (const tiles of alcoves) {
    const soffit = plainOver(tiles, lintel.texels[0]);
    addSide(mesh, inPixels(tiles, tiles.value, ceiling), "bottom", soffit, { layer: "ceiling" });
  }
}
