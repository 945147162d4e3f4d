/** What the cook has to say about a look. */

import { remember } from "./remember.ts";
import type { StyledTileset } from "./styled-tileset.ts";
import type { TerrainMap } from "./terrain-map/mod.ts";

/** A tile that is neither terrain nor part of a thing, with the first place where it is so. */
export interface Unclassified {
  readonly tileset: string;
  readonly tile: number;
  readonly count: number;
  /** A map's name, or the block of the tileset when no map uses the tile. */
  readonly where: string;
  readonly tileX: number;
  readonly tileY: number;
}

export interface CookReport {
  readonly maps: number;
  readonly pieces: number;
  /** The pak's bytes by kind of section, unpacked. */
  readonly bytes: Readonly<Record<string, number>>;
  readonly unclassified: readonly Unclassified[];
}

export class UnclassifiedTiles {
  readonly #found = new Map<string, Unclassified>();
  readonly #onMaps = new Map<StyledTileset, Set<number>>();

  get all(): Unclassified[] {
    return [...this.#found.values()];
  }

  addMaps(terrainMap: TerrainMap): void {
    for (const { styled, map } of terrainMap.grid.region.placedMaps) {
      const tiles = remember(this.#onMaps, styled, () => new Set());
      for (const block of new Set(map.blocks)) {
        styled.tileset.blocks[block].forEach((tile) => tiles.add(tile));
      }
    }
    for (const { index, tile } of terrainMap.unclassified) this.#add(terrainMap, index, tile);
  }

  /** A block alone may hold half of a thing, so only tiles that no map has shown are counted. */
  addBlockset(terrainMap: TerrainMap): void {
    for (const { index, tile } of terrainMap.unclassified) {
      const shown = this.#onMaps.get(terrainMap.grid.owner(index).styled);
      if (!shown?.has(tile)) this.#add(terrainMap, index, tile);
    }
  }

  #add({ grid }: TerrainMap, index: number, tile: number): void {
    const { styled: { tileset }, map, blockX, blockY } = grid.owner(index);
    const corner = grid.cornerOf(blockX, blockY);
    const first = this.#found.get(`${tileset.name} ${tile}`) ?? {
      tileset: tileset.name,
      tile,
      count: 0,
      where: map.name || `block ${map.id}`,
      tileX: grid.x(index) - grid.x(corner),
      tileY: grid.y(index) - grid.y(corner),
    };
    this.#found.set(`${tileset.name} ${tile}`, { ...first, count: first.count + 1 });
  }
}
