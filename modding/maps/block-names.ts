/** A block's name is what the look sees most of in it, and then its number: `tree-15`. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";
import type { ThingSource, TilesetLookSource } from "../../schema/look/mod.ts";

/** By number. A block that names a tile which the tileset lacks cannot be used, and has none. */
export function blockNames(tileset: Tileset, look: TilesetLookSource): (string | undefined)[] {
  return tileset.blocks.map((tiles, number) =>
    tiles.every((tile) => tile < tileset.tiles.length)
      ? `${plainly(wordFor(tiles, tileset, look))}-${number}`
      : undefined
  );
}

function plainly(word: string): string {
  return word.replace(/(?<=[a-z])(?=[A-Z])/g, " ").normalize("NFD").toLowerCase()
    .replace(/\p{M}/gu, "").match(/[a-z]+/g)?.join("-") ?? "block";
}

function wordFor(tiles: number[], tileset: Tileset, look: TilesetLookSource): string {
  const has = (some: readonly number[]) => tiles.some((tile) => some.includes(tile));
  if (has(tileset.doors)) return "door";
  const solid = tiles.filter((tile) => !tileset.walkable.includes(tile));
  if (has(tileset.walkable) && has(tileset.ledges.map(({ ledge }) => ledge))) return "ledge";
  const things = look.things.filter(({ strewn, maps }) => !strewn && !maps)
    .map((thing) => ({ name: thing.name, count: tilesShown(thing, tiles) }));
  const [best] = things.toSorted((a, b) => b.count - a.count);
  if (best?.count > 1) return best.name;
  const [first] = Object.keys(look.materials);
  const paints = Object.entries(look.paints);
  // What stands on the ground says more than the ground does.
  const telling = solid.length >= tiles.length / 2 ? solid : tiles;
  const materials = telling.map((tile) =>
    paints.find(([, its]) => its.includes(tile))?.[0] ?? first
  );
  const countOf = (name: string) => materials.filter((each) => each === name).length;
  return materials.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

/** The most tiles of a block that a thing's pattern explains, wherever it is laid over it. */
function tilesShown({ match }: ThingSource, tiles: readonly number[]): number {
  if (!Array.isArray(match)) return 0;
  let most = 0;
  for (let top = 1 - match.length; top < BLOCK_TILES; top++) {
    for (let left = 1 - match[0].length; left < BLOCK_TILES; left++) {
      const fits = tiles.flatMap((tile, at) => {
        const wanted = match[Math.floor(at / BLOCK_TILES) - top]?.[at % BLOCK_TILES - left];
        return wanted === undefined || wanted === null ? [] : [[wanted].flat().includes(tile)];
      });
      if (fits.every(Boolean)) most = Math.max(most, fits.length);
    }
  }
  return most;
}
