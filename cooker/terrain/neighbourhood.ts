import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { ContentMap } from "../content-map.ts";
import type { Column } from "../terrain-map/column.ts";
import type { TerrainMap } from "../terrain-map/mod.ts";

/** A rectangle of a neighbourhood. */
export interface Tiles {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const OWN_TILES: Tiles = { left: 0, top: 0, width: BLOCK_TILES, height: BLOCK_TILES };
/** A block's own, and those that touch them. */
export const TOUCHED_TILES: Tiles = { left: -1, top: -1, width: 6, height: 6 };
/** The block to the north, whose upright tiles may stand on this one. */
export const NORTHERN_TILES: Tiles = { ...OWN_TILES, top: -BLOCK_TILES };

/** A block and its eight neighbours, in tiles from the block's corner: -4 to 7 each way. */
export class Neighbourhood {
  readonly #corner: number;
  readonly #stride: number;

  constructor(readonly terrainMap: TerrainMap, blockX: number, blockY: number) {
    this.#corner = terrainMap.grid.cornerOf(blockX, blockY);
    this.#stride = terrainMap.grid.width;
  }

  /** A tile's place in the terrain map's arrays. */
  index(x: number, y: number): number {
    return this.#corner + y * this.#stride + x;
  }

  column(x: number, y: number): Column {
    return this.terrainMap.columns[this.index(x, y)];
  }

  /** Whether trees stand on level ground all over the block, and on every cell that touches it. */
  isDeepInWoods(): boolean {
    const { wooded, heights } = this.terrainMap;
    for (let y = -2; y < 6; y++) {
      for (let tile = this.index(-2, y), end = tile + 8; tile < end; tile++) {
        if (!wooded[tile] || heights[tile] !== heights[this.#corner]) return false;
      }
    }
    return true;
  }

  /** Adds a rectangle of an array, which is indexed as the grid's tiles are, to a key. */
  addTo(key: ContentMap<unknown>, array: Int16Array, { left, top, width, height }: Tiles): void {
    key.addRectangle(array, this.#stride, this.index(left, top), width, height);
  }
}

export const isOwnTile = (x: number, y: number) => (x | y) >> 2 === 0;
