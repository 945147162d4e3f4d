/** Lays connected maps out on one grid of blocks, and fills in what surrounds them. */

import type { Connection, GameMap } from "../../schema/gen/map.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Room } from "../../schema/look/room.ts";
import { flood, SIDE_STEPS } from "../flood.ts";
import type { StyledTileset } from "../styled-tileset.ts";

/** Blocks that no tileset has: the wall round a room, and nothing. */
export const ROOM_WALL = -1;
export const VOID = -2;

/** A map and the block of the region that its corner is on. */
export interface PlacedMap {
  readonly map: Pick<GameMap, "id" | "name" | "widthBlocks" | "heightBlocks" | "blocks" | "warps">;
  readonly styled: StyledTileset;
  readonly blockX: number;
  readonly blockY: number;
}

export interface Region<P extends PlacedMap = PlacedMap> {
  readonly placedMaps: readonly P[];
  /** The outermost ring of blocks is not cooked. So many inside that repeat for ever. */
  readonly repeatBlocks: number;
  readonly widthBlocks: number;
  readonly heightBlocks: number;
  readonly blocks: Int16Array;
  /** For each block, the map that it belongs to or is nearest. */
  readonly owners: readonly P[];
}

export type PlacedGameMap = PlacedMap & { readonly map: GameMap };

/** The rings of blocks round a region: those that its maps shade or terrace, and those that repeat. */
interface Apron {
  readonly near: number;
  readonly repeated: number;
}

/** Enough repeat for the builds of what stands there to keep taking turns. */
const JOINED_APRON = { near: 2, repeated: 4 };
const BORDER_APRON = { near: 1, repeated: 4 };
const ROOM_APRON = { near: 1, repeated: 1 };

/** A neighbour's corner, in blocks from a map's own. */
export function offsetOf(from: GameMap, { side, offsetBlocks }: Connection, to: GameMap) {
  return {
    north: [offsetBlocks, -to.heightBlocks],
    south: [offsetBlocks, from.heightBlocks],
    west: [-to.widthBlocks, offsetBlocks],
    east: [from.widthBlocks, offsetBlocks],
  }[side];
}

export function* regions(
  maps: readonly GameMap[],
  styledOf: (map: GameMap) => StyledTileset,
): Generator<Region<PlacedGameMap>> {
  const byName = new Map(maps.map((map) => [map.name, map]));
  const done = new Set<GameMap>();
  for (const first of maps) {
    if (done.has(first)) continue;
    const placedMaps = join(first, byName, styledOf);
    for (const { map } of placedMaps) done.add(map);
    const lone = roomOf(placedMaps[0]) ? ROOM_APRON : BORDER_APRON;
    yield surround(placedMaps, placedMaps.length > 1 ? JOINED_APRON : lone, borderOf);
  }
}

/** A tileset's blocks in a row with nothing between them, to be cooked out of any context. */
export function blocksetRegion(styled: StyledTileset): Region {
  const placedMaps = styled.tileset.blocks.map((_, block) => {
    const map = {
      id: block,
      name: "",
      widthBlocks: 1,
      heightBlocks: 1,
      blocks: [block],
      warps: [],
    };
    return { map, styled, blockX: 2 * block, blockY: 0 };
  });
  return surround(placedMaps, { near: 0, repeated: 0 }, () => VOID);
}

function join(
  first: GameMap,
  byName: Map<string, GameMap>,
  styledOf: (map: GameMap) => StyledTileset,
) {
  const placedMaps = new Map([[first, {
    map: first,
    styled: styledOf(first),
    blockX: 0,
    blockY: 0,
  }]]);
  for (const { map, blockX, blockY } of placedMaps.values()) {
    for (const connection of map.connections) {
      const next = byName.get(connection.map);
      if (!next) {
        throw new InputError(`${map.name} connects to ${connection.map}, which is no map.`);
      }
      const [east, south] = offsetOf(map, connection, next);
      const found = {
        map: next,
        styled: styledOf(next),
        blockX: blockX + east,
        blockY: blockY + south,
      };
      const known = placedMaps.get(next) ?? found;
      if (known.blockX !== found.blockX || known.blockY !== found.blockY) {
        throw new InputError(
          `The connection from ${map.name} to ${next.name} disagrees with another way between them.`,
        );
      }
      placedMaps.set(next, known);
    }
  }
  return [...placedMaps.values()];
}

/** What closes a map in, unless it is in the open air. */
export function roomOf(
  { map, styled: { look: { surround } } }: Pick<PlacedMap, "map" | "styled">,
): Room | undefined {
  return surround.kind === "room" && !surround.except.includes(map.name) ? surround : undefined;
}

function borderOf({ map, styled }: PlacedGameMap): number {
  const { surround } = styled.look;
  if (roomOf({ map, styled })) return ROOM_WALL;
  if (surround.kind === "room") return map.borderBlock;
  return surround.blocks.find(({ border }) => border === map.borderBlock)?.shown ?? map.borderBlock;
}

/** Each block outside the maps goes to the nearest, which spreads its border over it. */
function surround<P extends PlacedMap>(
  loose: readonly P[],
  { near, repeated }: Apron,
  border: (owner: P) => number,
): Region<P> {
  const margin = near + repeated + 1;
  const left = Math.min(...loose.map((placedMap) => placedMap.blockX)) - margin;
  const top = Math.min(...loose.map((placedMap) => placedMap.blockY)) - margin;
  const placedMaps = loose.map((one) => ({
    ...one,
    blockX: one.blockX - left,
    blockY: one.blockY - top,
  }));
  const widthBlocks = Math.max(...placedMaps.map((one) => one.blockX + one.map.widthBlocks)) +
    margin;
  const heightBlocks = Math.max(...placedMaps.map((one) => one.blockY + one.map.heightBlocks)) +
    margin;

  const blocks = new Int16Array(widthBlocks * heightBlocks);
  const owners = new Int32Array(blocks.length);
  const open = new Uint8Array(blocks.length).fill(1);
  const reached: number[] = [];
  placedMaps.forEach(({ map, blockX, blockY }, owner) =>
    map.blocks.forEach((block, index) => {
      const row = blockY + (index / map.widthBlocks | 0);
      const place = row * widthBlocks + blockX + index % map.widthBlocks;
      owners[place] = owner;
      blocks[place] = block;
      open[place] = 0;
      reached.push(place);
    })
  );
  const [borders, inside] = [placedMaps.map(border), reached.length];
  flood(reached, { width: widthBlocks, open, steps: SIDE_STEPS, carried: owners })
    .slice(inside).forEach((place) => blocks[place] = borders[owners[place]]);
  return {
    placedMaps,
    repeatBlocks: repeated,
    widthBlocks,
    heightBlocks,
    blocks,
    owners: Array.from(owners, (owner) => placedMaps[owner]),
  };
}
