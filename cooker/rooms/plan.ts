/** Which tiles of a room are its floor, its walls and the ground outside. */

import { LAYERS, NEIGHBOURS, type WallLayer } from "../../schema/pak.ts";
import type { Column } from "../terrain-map/column.ts";
import type { TerrainMap } from "../terrain-map/mod.ts";
import type { TileGrid } from "../terrain-map/tile-grid.ts";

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
  const { zones, wallIds, closedFrom } = findWalls(columns, hasOutside ? OUTER : INNER);
  for (const { model, tileX, tileY } of things.flatMap((some) => some ?? [])) {
    for (let y = tileY; model.inWall && y < tileY + model.rows; y++) {
      const west = y * grid.width + tileX;
      closedFrom.fill(wallHeight, west, west + model.columns);
    }
  }
  const walls = hasOutside ? outerWalls(grid, zones) : new Int16Array(zones.length);
  return { zones, wallIds, walls, closedFrom };
}

function findWalls(columns: readonly Column[], outer: number) {
  const zones = new Int16Array(columns.length), wallIds = new Int16Array(columns.length);
  const closedFrom = new Int16Array(columns.length).fill(OPEN);
  for (let index = 0; index < columns.length; index++) {
    const { id, room, height } = columns[index];
    if (!room) continue;
    zones[index] = room === "outer" ? outer : INNER;
    wallIds[index] = id;
    closedFrom[index] = height;
  }
  return { zones, wallIds, closedFrom };
}

/** The wall that a tile is, if the room lies towards each of the `NEIGHBOURS`. The first wins. */
const INWARDS = [[0, 1], [0, -1], [1, 0], [-1, 0], ...NEIGHBOURS.slice(4)].map(([east, south]) => ({
  east,
  south,
  wall: south > 0 ? NORTH_WALL : south < 0 ? SOUTH_WALL : east > 0 ? WEST_WALL : EAST_WALL,
}));

function outerWalls({ width }: TileGrid, zones: Int16Array): Int16Array {
  const facing = new Int16Array(zones.length);
  for (const { east, south, wall } of INWARDS) claim(facing, zones, south * width + east, wall);
  return withCheeks(facing, width);
}

/** Gives `wall` to each outer tile that has none yet, and is `step` from the room. */
function claim(facing: Int16Array, zones: Int16Array, step: number, wall: number): void {
  // The rim of a region is all outside, so no step leaves the grid.
  for (let index = 0; index < zones.length; index++) {
    if (zones[index] !== OUTER && zones[index - step] === OUTER) facing[index - step] ||= wall;
  }
}

function withCheeks(facing: Int16Array, width: number): Int16Array {
  const walls = facing.slice();
  for (let index = 0; index < facing.length; index++) {
    const wall = facing[index];
    if (wall !== WEST_WALL && wall !== EAST_WALL) continue;
    let first = index, last = index;
    while (facing[first - width] === wall) first -= width;
    while (facing[last + width] === wall) last += width;
    const before = facing[first - width];
    const isCheek = before === facing[last + width] && last - first < CHEEK_TILES * width;
    if (isCheek && before !== 0) walls[index] = before;
  }
  return walls;
}
