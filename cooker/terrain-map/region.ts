/** Lays connected maps out on one grid of blocks, and fills in what surrounds them. */

import type { Connection, GameMap } from "../../schema/gen/map.ts";
import { InputError } from "../../schema/input-error.ts";
import { FAR_DEPTH } from "../../schema/view.ts";
import { BLOCK_PIXELS } from "../../schema/gen/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";

/** Blocks that no tileset has: the wall round a room, its cut-away south side, and nothing. */
export const ROOM_WALL = -1;
export const ROOM_SILL = -2;
export const VOID = -3;

/** A map and the block of the region that its corner is on. */
export interface Parcel {
  readonly map: Pick<GameMap, "id" | "name" | "widthBlocks" | "heightBlocks" | "blocks" | "warps">;
  readonly kit: StyledTileset;
  readonly blockX: number;
  readonly blockY: number;
}

export interface Region<P extends Parcel = Parcel> {
  readonly parcels: readonly P[];
  /** How many blocks around each map are cooked with it. */
  readonly apronBlocks: number;
  readonly widthBlocks: number;
  readonly heightBlocks: number;
  readonly blocks: Int16Array;
  /** For each block, the map that it belongs to or is nearest. */
  readonly owners: readonly P[];
}

export type MapParcel = Parcel & { readonly map: GameMap };

/** Joined maps need an apron as wide as the view, since what lies out there is other maps. */
const JOINED_APRON = Math.ceil(FAR_DEPTH / BLOCK_PIXELS);
/** A lone map needs one ring that it can shade, and one to repeat. */
const LONE_APRON = 2;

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
  kitOf: (map: GameMap) => StyledTileset,
): Generator<Region<MapParcel>> {
  const byName = new Map(maps.map((map) => [map.name, map]));
  const done = new Set<GameMap>();
  for (const first of maps) {
    if (done.has(first)) continue;
    const parcels = join(first, byName, kitOf);
    for (const { map } of parcels) done.add(map);
    yield surround(parcels, parcels.length > 1 ? JOINED_APRON : LONE_APRON, borderOf);
  }
}

/** A tileset's blocks in a row with nothing between them, to be cooked out of any context. */
export function blocksetRegion(kit: StyledTileset): Region {
  const parcels = kit.tileset.blocks.map((_, block) => {
    const map = {
      id: block,
      name: "",
      widthBlocks: 1,
      heightBlocks: 1,
      blocks: [block],
      warps: [],
    };
    return { map, kit, blockX: 2 * block, blockY: 0 };
  });
  return surround(parcels, 0, () => VOID);
}

function join(
  first: GameMap,
  byName: Map<string, GameMap>,
  kitOf: (map: GameMap) => StyledTileset,
) {
  const parcels = new Map([[first, { map: first, kit: kitOf(first), blockX: 0, blockY: 0 }]]);
  for (const { map, blockX, blockY } of parcels.values()) {
    for (const connection of map.connections) {
      const next = byName.get(connection.map);
      if (!next) {
        throw new InputError(`${map.name} connects to ${connection.map}, which is no map.`);
      }
      const [east, south] = offsetOf(map, connection, next);
      const found = { map: next, kit: kitOf(next), blockX: blockX + east, blockY: blockY + south };
      const known = parcels.get(next) ?? found;
      if (known.blockX !== found.blockX || known.blockY !== found.blockY) {
        throw new InputError(
          `The connection from ${map.name} to ${next.name} disagrees with another way between them.`,
        );
      }
      parcels.set(next, known);
    }
  }
  return [...parcels.values()];
}

/** Whether a map has walls all round it. */
export function isRoom({ map, kit: { look: { surround } } }: Pick<Parcel, "map" | "kit">): boolean {
  return surround.kind === "room" && !surround.except.includes(map.name);
}

function borderOf({ map, kit, blockY }: MapParcel, row: number): number {
  const { surround } = kit.look;
  if (isRoom({ map, kit })) return row < blockY + map.heightBlocks ? ROOM_WALL : ROOM_SILL;
  if (surround.kind === "room") return map.borderBlock;
  return surround.blocks.find(({ border }) => border === map.borderBlock)?.shown ?? map.borderBlock;
}

/** Each block outside the maps goes to the nearest, which spreads its border over it. */
function surround<P extends Parcel>(
  loose: readonly P[],
  apronBlocks: number,
  border: (owner: P, row: number) => number,
): Region<P> {
  const margin = apronBlocks + 1;
  const left = Math.min(...loose.map((parcel) => parcel.blockX)) - margin;
  const top = Math.min(...loose.map((parcel) => parcel.blockY)) - margin;
  const parcels = loose.map((one) => ({
    ...one,
    blockX: one.blockX - left,
    blockY: one.blockY - top,
  }));
  const widthBlocks = Math.max(...parcels.map((one) => one.blockX + one.map.widthBlocks)) + margin;
  const heightBlocks = Math.max(...parcels.map((one) => one.blockY + one.map.heightBlocks)) +
    margin;

  const blocks = new Int16Array(widthBlocks * heightBlocks);
  const owners = new Array<P>(blocks.length);
  const reached: number[] = [];
  const claim = (index: number, owner: P, block: number) => {
    [owners[index], blocks[index]] = [owner, block];
    reached.push(index);
  };
  for (const parcel of parcels) {
    const { map, blockX, blockY } = parcel;
    map.blocks.forEach((block, index) => {
      const row = blockY + Math.floor(index / map.widthBlocks);
      claim(row * widthBlocks + blockX + index % map.widthBlocks, parcel, block);
    });
  }
  for (const index of reached) {
    const [column, row] = [index % widthBlocks, Math.floor(index / widthBlocks)];
    for (
      const [x, y] of [[column, row - 1], [column, row + 1], [column - 1, row], [column + 1, row]]
    ) {
      const free = x >= 0 && y >= 0 && x < widthBlocks && y < heightBlocks &&
        !owners[y * widthBlocks + x];
      if (free) claim(y * widthBlocks + x, owners[index], border(owners[index], y));
    }
  }
  // What is beyond every apron is never cooked, so it need not be surveyed.
  const seen = new Uint8Array(blocks.length);
  for (const { map, blockX, blockY } of parcels) {
    for (let y = blockY - margin; y < blockY + map.heightBlocks + margin; y++) {
      const west = y * widthBlocks + blockX - margin;
      seen.fill(1, west, west + map.widthBlocks + 2 * margin);
    }
  }
  seen.forEach((inApron, index) => blocks[index] = inApron ? blocks[index] : VOID);
  return { parcels, apronBlocks, widthBlocks, heightBlocks, blocks, owners };
}
