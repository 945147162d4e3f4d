/** Which tiles of a room are its floor, its walls and the ground outside. */

import { LAYERS, NEIGHBOURS, type WallLayer } from "../../schema/pak.ts";
import type { Column } from "../terrain-map/column.ts";
import type { TerrainMap } from "../terrain-map/mod.ts";

const [NORTH_WALL, SOUTH_WALL, WEST_WALL, EAST_WALL] = (
  ["northWall", "southWall", "westWall", "eastWall"] satisfies WallLayer[]
).map((layer) => LAYERS.indexOf(layer));

/** A side wall this short is the cheek of an alcove, and sinks with the wall that it is in. */
const CHEEK_TILES = 2;

export const [FLOOR, INNER, OUTER] = [0, 1, 2];
/** In `closedFrom`, for a tile that is never wall. */
export const OPEN = 0x7fff;

/** The arrays are indexed as the grid's tiles are. */
export interface RoomPlan {
  /** `INNER` or `OUTER` for a column that is a room's wall, and `FLOOR` for any other. */
  readonly zones: Int16Array;
  /** The id of each column that is not `FLOOR`. */
  readonly wallIds: Int16Array;
  /** The outer wall on each tile, as one of `LAYERS`. Outer tiles with 0 are the ground outside. */
  readonly walls: Int16Array;
  /** The height from which each tile is wall all the way up to the ceiling. */
  readonly closedFrom: Int16Array;
}

/** Without `hasOutside`, every wall is taken for an inner one. */
export function planRoom(
  terrainMap: TerrainMap,
  wallHeight: number,
  hasOutside: boolean,
): RoomPlan {
  const { grid, columns, things } = terrainMap;
  const [zones, wallIds, walls, closedFrom] = [0, 0, 0, OPEN]
    .map((value) => new Int16Array(columns.length).fill(value));
  const plan = { zones, wallIds, walls, closedFrom };
  findWalls(plan, columns, hasOutside ? OUTER : INNER);
  for (const { model, tileX, tileY } of things.flatMap((some) => some ?? [])) {
    for (let y = tileY; model.inWall && y < tileY + model.rows; y++) {
      const west = y * grid.width + tileX;
      closedFrom.fill(wallHeight, west, west + model.columns);
    }
  }
  if (hasOutside) findOuterWalls(plan, grid.width);
  return plan;
}

function findWalls(
  { zones, wallIds, closedFrom }: RoomPlan,
  columns: readonly Column[],
  outer: number,
) {
  for (let index = 0; index < columns.length; index++) {
    const { id, room, height } = columns[index];
    if (!room) continue;
    zones[index] = room === "outer" ? outer : INNER;
    wallIds[index] = id;
    closedFrom[index] = height;
  }
}

/** The wall that a tile is, if the room lies towards each of the `NEIGHBOURS`. The first wins. */
const INWARDS = [[0, 1], [0, -1], [1, 0], [-1, 0], ...NEIGHBOURS.slice(4)].map(([east, south]) => ({
  east,
  south,
  wall: south > 0 ? NORTH_WALL : south < 0 ? SOUTH_WALL : east > 0 ? WEST_WALL : EAST_WALL,
}));

function findOuterWalls({ zones, walls }: RoomPlan, width: number): void {
  const indoors = placesIndoors(zones);
  const found: number[] = [];
  for (const { east, south, wall } of INWARDS) {
    // The rim of a region is all outside, so no step leaves the grid.
    indoors.forEach((inside) => {
      const index = inside - south * width - east;
      if (zones[index] !== OUTER || walls[index] !== 0) return;
      walls[index] = wall;
      found.push(index);
    });
  }
  const sunkWith = found.map((index) => cheekOf(walls, index, width) || walls[index]);
  found.forEach((index, n) => walls[index] = sunkWith[n]);
}

function placesIndoors(zones: Int16Array): number[] {
  const places: number[] = [];
  for (let index = 0; index < zones.length; index++) if (zones[index] !== OUTER) places.push(index);
  return places;
}

/** The wall that a tile is the cheek of an alcove in, or 0. */
function cheekOf(walls: Int16Array, index: number, width: number): number {
  const wall = walls[index];
  if (wall !== WEST_WALL && wall !== EAST_WALL) return 0;
  let first = index, last = index;
  while (walls[first - width] === wall) first -= width;
  while (walls[last + width] === wall) last += width;
  const before = walls[first - width];
  return before === walls[last + width] && last - first < CHEEK_TILES * width ? before : 0;
}
