/** What the cook has to say about a look. */

import { remember } from "./content-key.ts";
import type { StyledTileset } from "./styled-tileset.ts";
import type { Survey } from "./terrain-map/mod.ts";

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

export class Strays {
  readonly #found = new Map<string, Unclassified>();
  readonly #onMaps = new Map<StyledTileset, Set<number>>();

  get all(): Unclassified[] {
    return [...this.#found.values()];
  }

  addMaps(survey: Survey): void {
    for (const { kit, map } of survey.grid.region.parcels) {
      const tiles = remember(this.#onMaps, kit, () => new Set());
      for (const block of new Set(map.blocks)) {
        kit.tileset.blocks[block].forEach((tile) => tiles.add(tile));
      }
    }
    for (const { index, tile } of survey.unclassified) this.#add(survey, index, tile);
  }

  /** A block alone may hold half of a thing, so only tiles that no map has shown are counted. */
  addBlockset(survey: Survey): void {
    for (const { index, tile } of survey.unclassified) {
      const shown = this.#onMaps.get(survey.grid.owner(index).kit);
      if (!shown?.has(tile)) this.#add(survey, index, tile);
    }
  }

  #add({ grid }: Survey, index: number, tile: number): void {
    const { kit: { tileset }, map, blockX, blockY } = grid.owner(index);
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
