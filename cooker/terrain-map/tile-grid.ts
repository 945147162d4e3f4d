import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Scope } from "../../schema/look/scope.ts";
import type { Terrain } from "../../schema/look/terrain.ts";
import { SIDE_STEPS } from "../flood.ts";
import type { PlacedMap, Region } from "./region.ts";

/** A region, tile by tile. Tiles are addressed by one index, in reading order. */
export class TileGrid {
  readonly width: number;
  readonly height: number;
  /** A tile's number, or the negative number of the special block that it is in. */
  readonly tiles: Int16Array;
  /** How far the index of the next tile is, for each of `SIDE_STEPS`. */
  readonly sideSteps: readonly number[];

  /** The index of the block that each tile is in. */
  readonly #blocks: Int32Array;

  constructor(readonly region: Region) {
    this.width = region.widthBlocks * BLOCK_TILES;
    this.height = region.heightBlocks * BLOCK_TILES;
    this.tiles = new Int16Array(this.width * this.height);
    this.sideSteps = SIDE_STEPS.map(([east, south]) => south * this.width + east);
    this.#blocks = new Int32Array(this.tiles.length);
    region.blocks.forEach((block, index) => this.#lay(block, index));
  }

  #lay(block: number, index: number): void {
    const { owners, widthBlocks } = this.region;
    const { styled, map } = owners[index];
    const tiles = block < 0 ? undefined : styled.tileset.blocks[block];
    if (block >= 0 && !tiles) throw styled.fault(`${map.name} uses block ${block}, which it lacks`);
    const corner = this.cornerOf(index % widthBlocks, index / widthBlocks | 0);
    for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
      const place = corner + (tile >> 2) * this.width + (tile & 3);
      this.tiles[place] = tiles ? tiles[tile] : block;
      this.#blocks[place] = index;
    }
  }

  /** The index of a block's north-west tile. */
  cornerOf(blockX: number, blockY: number): number {
    return (blockY * this.width + blockX) * BLOCK_TILES;
  }

  x(index: number): number {
    return index % this.width;
  }

  y(index: number): number {
    return index / this.width | 0;
  }

  /** The index of the tile some way from another, or -1 when that is off the grid. */
  step(index: number, east: number, south: number): number {
    const row = this.y(index);
    const x = index - row * this.width + east;
    const y = row + south;
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  /** The terrain that a tile is at an index, if the look says. */
  rule(index: number, tile: number): Terrain | undefined {
    const rules = this.owner(index).styled.rules(tile);
    for (let n = 0; n < rules.length; n++) {
      if (this.isIn(rules[n], index)) return rules[n];
    }
  }

  isIn({ maps, within }: Scope, index: number): boolean {
    if (!maps && !within) return true;
    const { map, blockX, blockY } = this.owner(index);
    if (maps && !maps.includes(map.name)) return false;
    if (!within) return true;
    const x = (this.x(index) >> 1) - 2 * blockX, y = (this.y(index) >> 1) - 2 * blockY;
    for (let n = 0; n < within.length; n++) {
      const { 0: left, 1: top, 2: width, 3: height } = within[n];
      if (x >= left && x < left + width && y >= top && y < top + height) return true;
    }
    return false;
  }

  /** The index of the block that a tile is in. */
  blockOf(index: number): number {
    return this.#blocks[index];
  }

  owner(index: number): PlacedMap {
    return this.region.owners[this.#blocks[index]];
  }
}
