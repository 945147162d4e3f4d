import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Parcel, Region } from "./region.ts";

/** North, south, west and east, as [east, south]. */
export const SIDE_STEPS = [[0, -1], [0, 1], [-1, 0], [1, 0]] as const;

/** A region, tile by tile. Tiles are addressed by one index, in reading order. */
export class TileGrid {
  readonly width: number;
  readonly height: number;
  /** A tile's number, or the negative number of the special block that it is in. */
  readonly tiles: Int16Array;

  constructor(readonly region: Region) {
    this.width = region.widthBlocks * BLOCK_TILES;
    this.height = region.heightBlocks * BLOCK_TILES;
    this.tiles = new Int16Array(this.width * this.height);
    region.blocks.forEach((block, index) => {
      const { kit, map } = region.owners[index];
      const tiles = kit.tileset.blocks[block];
      if (block >= 0 && !tiles) throw kit.fault(`${map.name} uses block ${block}, which it lacks`);
      const corner = this.cornerOf(
        index % region.widthBlocks,
        Math.floor(index / region.widthBlocks),
      );
      for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
        this.tiles[corner + (tile >> 2) * this.width + (tile & 3)] = tiles?.[tile] ?? block;
      }
    });
  }

  /** The index of a block's north-west tile. */
  cornerOf(blockX: number, blockY: number): number {
    return (blockY * this.width + blockX) * BLOCK_TILES;
  }

  x(index: number): number {
    return index % this.width;
  }

  y(index: number): number {
    return Math.floor(index / this.width);
  }

  /** The index of the tile some way from another, or -1 when that is off the grid. */
  step(index: number, east: number, south: number): number {
    const [x, y] = [this.x(index) + east, this.y(index) + south];
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  owner(index: number): Parcel {
    return this.region
      .owners[(this.y(index) >> 2) * this.region.widthBlocks + (this.x(index) >> 2)];
  }
}
