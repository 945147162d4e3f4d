/** Cooks each region's blocks, and says where on it each map lies. */

import { BLOCK_PIXELS, CELL_PIXELS } from "../schema/gen/picture.ts";
import { NEIGHBOURS } from "../schema/pak.ts";
import type { BlockCooker, Placed } from "./block-instances.ts";
import type { Palettes } from "./colour/palettes.ts";
import { remember } from "./remember.ts";
import type { CookedMap } from "./pak/map-section.ts";
import type { CookedCut, CookedInstance, CookedRegion } from "./pak/region-section.ts";
import type { StyledTileset } from "./styled-tileset.ts";
import type { TerrainMap } from "./terrain-map/mod.ts";
import { type PlacedMap, roomOf } from "./terrain-map/region.ts";
import { whileReplaced } from "./terrain-map/replace.ts";

/** A region's outermost blocks only shade the next, and are not cooked. */
const RIM = 1;

/** In a room, the camera's focus keeps this far from each wall while the player stays in view. */
const ROOM_MARGIN = { side: 80, north: 48, south: 36 } as const;
const UNBOUNDED = { focusMinX: -0x8000, focusMinY: -0x8000, focusMaxX: 0x7fff, focusMaxY: 0x7fff };
const NO_ROOM = { ...UNBOUNDED, wallHeight: 0, ceiling: 0 };

/** A region has the id of its first map. */
export function cookMaps(terrainMap: TerrainMap, palettes: Palettes): CookedMap[] {
  const { placedMaps } = terrainMap.grid.region;
  return placedMaps.map((placedMap) => {
    const { map, styled, blockX, blockY } = placedMap;
    const room = roomOf(placedMap);
    const header = {
      widthBlocks: map.widthBlocks,
      heightBlocks: map.heightBlocks,
      region: placedMaps[0].map.id,
      regionX: blockX - RIM,
      regionY: blockY - RIM,
      blockset: styled.tileset.id,
      palette: palettes.of(styled, map.name),
      ...room
        ? { ...roomFocus(placedMap), wallHeight: room.height, ceiling: room.ceiling.height }
        : NO_ROOM,
    };
    return { id: map.id, header, heights: cellHeights(terrainMap, placedMap) };
  });
}

export function cookRegion(
  terrainMap: TerrainMap,
  blocksetOf: (styled: StyledTileset) => TerrainMap,
  cooker: BlockCooker,
  palettes: Palettes,
): CookedRegion {
  const { placedMaps, widthBlocks, heightBlocks, repeatBlocks } = terrainMap.grid.region;
  const instanceOn = instancesOf(terrainMap, cooker, palettes);
  const across = widthBlocks - 2 * RIM;
  const instances = Array.from(
    { length: across * (heightBlocks - 2 * RIM) },
    (_, index) => instanceOn(RIM + index % across, RIM + (index / across | 0)),
  );

  const cuts = placedMaps.flatMap(cutsOn).flatMap(({ x, y, styled, becomes }) =>
    whileReplaced(terrainMap, x, y, blocksetOf(styled), becomes, () => {
      const onceCut = instancesOf(terrainMap, cooker, palettes);
      return [[0, 0], ...NEIGHBOURS].map(([east, south]): CookedCut => (
        { blockX: x - RIM, blockY: y - RIM, becomes, east, south, on: onceCut(x + east, y + south) }
      ));
    })
  );

  const header = {
    widthBlocks: across,
    heightBlocks: heightBlocks - 2 * RIM,
    repeatBlocks,
    mapCount: placedMaps.length,
  };
  return { kind: "region", id: placedMaps[0].map.id, header, instances, cuts };
}

/** Every block of a tileset, cooked alone, for a script to put anywhere. */
export function cookBlockset(
  terrainMap: TerrainMap,
  cooker: BlockCooker,
  palettes: Palettes,
): CookedRegion {
  const { placedMaps } = terrainMap.grid.region;
  const instanceOn = instancesOf(terrainMap, cooker, palettes);
  return {
    kind: "blockset",
    id: placedMaps[0].styled.tileset.id,
    header: { widthBlocks: placedMaps.length, heightBlocks: 1, repeatBlocks: 1, mapCount: 0 },
    instances: placedMaps.map(({ blockX, blockY }) => instanceOn(blockX, blockY)),
    cuts: [],
  };
}

function instancesOf(terrainMap: TerrainMap, cooker: BlockCooker, palettes: Palettes) {
  const { widthBlocks, blocks, owners } = terrainMap.grid.region;
  const placedOn = cooker.piecesOf(terrainMap);
  const known = new Map<readonly Placed[], CookedInstance[]>();
  return (x: number, y: number): CookedInstance => {
    const placed = placedOn(x, y);
    const owner = owners[y * widthBlocks + x];
    const block = Math.max(0, blocks[y * widthBlocks + x]);
    const alike = remember(known, placed, () => []);
    let instance = alike.find((other) => other.owner === owner && other.block === block);
    if (!instance) {
      instance = { placed, owner, palette: palettes.of(owner.styled, owner.map.name), block };
      alike.push(instance);
    }
    return instance;
  };
}

/** The blocks of a map that Cut can change. */
function cutsOn({ map, styled, blockX, blockY }: PlacedMap) {
  return map.blocks.flatMap((block, index) => {
    const cut = styled.tileset.cuts.find((cut) => cut.block === block);
    if (!cut) return [];
    const [x, y] = [blockX + index % map.widthBlocks, blockY + Math.floor(index / map.widthBlocks)];
    return { x, y, styled, becomes: cut.becomes };
  });
}

/** Bounds on the followed cell's corner. A room that fits the view is held at its middle. */
function roomFocus({ map }: PlacedMap) {
  const bounds = (blocks: number, before: number, after: number) => {
    const last = blocks * BLOCK_PIXELS - CELL_PIXELS;
    const middle = Math.round((before + last - after) / 2);
    return [Math.min(before, middle), Math.max(last - after, middle)];
  };
  const [focusMinX, focusMaxX] = bounds(map.widthBlocks, ROOM_MARGIN.side, ROOM_MARGIN.side);
  const [focusMinY, focusMaxY] = bounds(map.heightBlocks, ROOM_MARGIN.north, ROOM_MARGIN.south);
  return { focusMinX, focusMinY, focusMaxX, focusMaxY };
}

/** A person stands on the lower left tile of a cell, as on the cartridge. */
function cellHeights({ grid, footing }: TerrainMap, { map, blockX, blockY }: PlacedMap): Int8Array {
  const [corner, columns] = [grid.cornerOf(blockX, blockY), map.widthBlocks * 2];
  return Int8Array.from({ length: columns * map.heightBlocks * 2 }, (_, cell) => {
    return footing[grid.step(corner, cell % columns * 2, Math.floor(cell / columns) * 2 + 1)];
  });
}
