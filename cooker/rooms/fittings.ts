/** Finds the places on a room's walls for its doors, windows and pictures. */

import { CELL_PIXELS, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Room } from "../../schema/look/room.ts";
import { type Layer, LAYERS } from "../../schema/pak.ts";
import { isSolid } from "../art/mask.ts";
import { at, cut, draw, type Picture, resize } from "../art/picture.ts";
import { rectangles } from "../mesh/rectangles.ts";
import type { TerrainMap } from "../terrain-map/mod.ts";
import { FLOOR, OPEN, type RoomPlan } from "./plan.ts";
import { upperWallOf } from "./walls.ts";

/** A picture on one wall of a cell. */
export interface Fitting {
  /** The cell's north-west tile. */
  readonly corner: number;
  readonly wall: Wall;
  readonly art: Picture;
  readonly bottom: number;
  readonly layer: Layer;
}

/** The way that each wall of a cell faces, and two tiles of it. A door takes the first that it can. */
const WALLS = [
  { faces: "north", tiles: [[0, 2], [1, 2]] },
  { faces: "east", tiles: [[-1, 0], [-1, 1]] },
  { faces: "west", tiles: [[2, 0], [2, 1]] },
  { faces: "south", tiles: [[0, -1], [1, -1]] },
] as const;
type Wall = typeof WALLS[number];

const CELL_TILES = CELL_PIXELS / TILE_PIXELS;
/** Furniture that is higher than this would cover one. */
const LOW_PIXELS = 10;

export function findFittings(terrainMap: TerrainMap, plan: RoomPlan, room: Room): Fitting[] {
  const { grid, columns, heights, shade, things } = terrainMap;
  const [{ map, styled, blockX, blockY }] = grid.region.placedMaps;
  const [width, height] = [2 * map.widthBlocks, 2 * map.heightBlocks];
  const cornerOf = (x: number, y: number) =>
    grid.cornerOf(blockX, blockY) + CELL_TILES * (y * grid.width + x);
  const tilesOf = (
    corner: number,
  ) => [corner, corner + 1, corner + grid.width, corner + grid.width + 1];
  const behind = (corner: number, { tiles }: Wall, tile: number) =>
    corner + tiles[tile][1] * grid.width + tiles[tile][0];
  const isWalled = (corner: number, wall: Wall) =>
    plan.zones[behind(corner, wall, 0)] !== FLOOR &&
    plan.zones[behind(corner, wall, 1)] !== FLOOR &&
    tilesOf(corner).every((index) => plan.closedFrom[index] === OPEN);

  const covered = new Uint8Array(columns.length);
  things.flatMap((some) => some ?? []).forEach(({ model, tileX, tileY }) => {
    for (let y = tileY; y < tileY + model.rows; y++) {
      covered.fill(1, y * grid.width + tileX, y * grid.width + tileX + model.columns);
    }
  });

  const exits = new Map<number, Wall | undefined>();
  for (const { cellX, cellY } of map.warps) {
    const corner = cornerOf(cellX, cellY);
    if (cellX >= width || cellY >= height) continue;
    const walls = WALLS.filter((wall) => isWalled(corner, wall));
    // In a passage a cell wide, the way out is the one that leaves the map.
    const onEdge = walls.find((wall) => grid.tiles[behind(corner, wall, 0)] < 0);
    exits.set(corner, covered[corner] ? undefined : onEdge ?? walls[0]);
  }

  const fit = (corner: number, wall: Wall, art: Picture, lift: number): Fitting => {
    const index = behind(corner, wall, 0);
    const bottom = heights[corner] + lift;
    const { height: top, sides } = columns[index];
    const margin = Math.floor((CELL_PIXELS - art.width) / 2);
    // It is drawn with the wall, where nothing is see-through.
    const backed = draw(art.width, art.height, (x, y) => {
      if (isSolid(art, x, y)) return at(art, x, y);
      const drop = top - bottom - art.height + y;
      const tile = drop < 0
        ? upperWallOf(styled, room, sides[0])
        : sides[Math.min(drop >> 3, sides.length - 1)];
      return at(tile, (x + margin) % TILE_PIXELS, drop & TILE_PIXELS - 1);
    });
    const layer = bottom + art.height > top ? "overhead" : LAYERS[plan.walls[index]];
    return { corner, wall, art: backed, bottom, layer };
  };
  const door = (corners: number[], wall: Wall) => {
    const found = room.doors.find((door) => grid.isIn(door, corners[0]));
    if (!found) return [];
    const whole = styled.drawn(found.art);
    const art = resize(whole, corners.length * CELL_PIXELS, whole.height);
    return corners.map((corner, n) => {
      const area = { left: n * CELL_PIXELS, top: 0, width: CELL_PIXELS, height: art.height };
      return fit(corner, wall, cut(art, area), 0);
    });
  };
  const hangings = (corners: number[], wall: Wall) => {
    const choices = room.hangings.filter((hanging) => grid.isIn(hanging, corners[0]));
    if (choices.length === 0) return [];
    const [{ every }] = choices;
    const count = Math.floor(corners.length / every);
    const first = corners.length - 1 - (count - 1) * every >> 1;
    return Array.from({ length: count }, (_, n) => {
      const { art, lift } = choices[n % choices.length];
      return fit(corners[first + n * every], wall, styled.drawn(art), lift);
    });
  };

  const isClear = (corner: number) =>
    tilesOf(corner).every((index) => shade[index] <= heights[corner] + LOW_PIXELS);
  const isBare = (index: number) => !covered[index] && !columns[index].front;

  return WALLS.flatMap((wall) => {
    const use = (corner: number) => {
      if (!isWalled(corner, wall)) return;
      if (exits.has(corner)) return exits.get(corner) === wall ? door : undefined;
      return isClear(corner) && isBare(behind(corner, wall, 0)) && isBare(behind(corner, wall, 1))
        ? hangings
        : undefined;
    };
    const sideways = wall.faces === "east" || wall.faces === "west";
    const [lines, length] = sideways ? [width, height] : [height, width];
    return Array.from({ length: lines }, (_, line) => {
      const cornerAt = (along: number) => sideways ? cornerOf(line, along) : cornerOf(along, line);
      return rectangles(length, 1, (along) => use(cornerAt(along))).flatMap((run) => {
        const corners = Array.from({ length: run.width }, (_, n) => cornerAt(run.left + n));
        const fromLeft = wall.faces === "south" || wall.faces === "west";
        return run.value(fromLeft ? corners : corners.reverse(), wall);
      });
    }).flat();
  });
}
