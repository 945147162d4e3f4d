/** Cuts each map, with its apron, out of the region that it lies in. */

import { BLOCK_PIXELS, CELL_PIXELS } from "../schema/gen/picture.ts";
import type { Palettes } from "./colour/palettes.ts";
import type { CookedInstance, CookedMap } from "./pak/map-section.ts";
import type { BlockCooker } from "./block-instances.ts";
import type { TerrainMap } from "./terrain-map/mod.ts";
import { isRoom, type PlacedGameMap, type PlacedMap, type Region } from "./terrain-map/region.ts";

/** In a room, the camera's focus keeps this far from each wall while the player stays in view. */
const ROOM_MARGIN = { side: 80, north: 48, south: 36 } as const;
const UNBOUNDED = { focusMinX: -0x8000, focusMinY: -0x8000, focusMaxX: 0x7fff, focusMaxY: 0x7fff };

export function cookMaps(
  region: Region<PlacedGameMap>,
  terrainMap: TerrainMap,
  cooker: BlockCooker,
  palettes: Palettes,
): CookedMap[] {
  const { apronBlocks } = region;
  const placedOn = cooker.piecesOf(terrainMap);

  return region.placedMaps.map((placedMap) => {
    const { map, styled, blockX, blockY } = placedMap;
    const neighbours = new Set(map.connections.map((connection) => connection.map));
    const instances: CookedInstance[] = [];
    for (let y = blockY - apronBlocks; y < blockY + map.heightBlocks + apronBlocks; y++) {
      for (let x = blockX - apronBlocks; x < blockX + map.widthBlocks + apronBlocks; x++) {
        const owner = region.owners[y * region.widthBlocks + x];
        // A neighbour is shown in a slot of its own.
        const covered = neighbours.has(owner.map.name) && contains(owner, x, y);
        instances.push({
          placed: covered ? [] : placedOn(x, y),
          styled: owner.styled,
          palette: palettes.of(owner.styled, owner.map.name),
          block: Math.max(0, region.blocks[y * region.widthBlocks + x]),
        });
      }
    }

    const header = {
      widthBlocks: map.widthBlocks,
      heightBlocks: map.heightBlocks,
      apronBlocks,
      blockset: styled.tileset.id,
      palette: palettes.of(styled, map.name),
      ...isRoom(placedMap) ? roomFocus(placedMap) : UNBOUNDED,
    };
    return {
      kind: "map",
      id: map.id,
      header,
      instances,
      heights: cellHeights(terrainMap, placedMap),
    };
  });
}

/** Every block of a tileset, cooked alone, for a script to put anywhere. */
export function cookBlockset(
  terrainMap: TerrainMap,
  cooker: BlockCooker,
  palettes: Palettes,
): CookedMap {
  const { placedMaps } = terrainMap.grid.region;
  const [{ styled }] = placedMaps;
  const placedOn = cooker.piecesOf(terrainMap);
  const palette = palettes.of(styled, "");
  const size = { widthBlocks: placedMaps.length, heightBlocks: 1, apronBlocks: 0 };
  return {
    kind: "blockset",
    id: styled.tileset.id,
    header: { ...size, blockset: styled.tileset.id, palette, ...UNBOUNDED },
    instances: placedMaps.map(({ blockX, blockY }, block) => (
      { placed: placedOn(blockX, blockY), styled, palette, block }
    )),
    heights: new Int8Array(4 * placedMaps.length),
  };
}

function contains({ map, blockX, blockY }: PlacedMap, x: number, y: number): boolean {
  return x >= blockX && y >= blockY && x < blockX + map.widthBlocks &&
    y < blockY + map.heightBlocks;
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
