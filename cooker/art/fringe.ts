import { at, draw, type Picture, shadeOf } from "./picture.ts";

/** How many pixels the fringe reaches in, along an edge. It repeats from tile to tile. */
const REACH = [2, 3, 2, 1, 2, 2, 1, 1];

/** A tile with the tiles to its north, south, west and east, where given, creeping over its edges. */
export function fringe(tile: Picture, beside: readonly (Picture | undefined)[]): Picture {
  return draw(tile.width, tile.height, (x, y) => {
    let depth = 0;
    let creeper = tile;
    for (let side = 0; side < beside.length; side++) {
      const along = side < 2 ? x : y, across = side < 2 ? y : x;
      const reach = REACH[along] - (side % 2 === 0 ? across : tile.width - 1 - across);
      if (!beside[side] || reach <= depth) continue;
      depth = reach;
      creeper = beside[side]!;
    }
    const texel = at(creeper, x, y);
    return depth === 1 ? texel - shadeOf(texel) + 2 : texel;
  });
}
