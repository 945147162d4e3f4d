import { at, draw, type Picture, shadeOf } from "./picture.ts";

/** How many pixels the fringe reaches in, along an edge. It repeats from tile to tile. */
const REACH = [2, 3, 2, 1, 2, 2, 1, 1];

/** A tile with the tiles to its north, south, west and east, where given, creeping over its edges. */
export function fringe(tile: Picture, beside: readonly (Picture | undefined)[]): Picture {
  return draw(tile.width, tile.height, (x, y) => {
    const edges = [[y, x], [tile.height - 1 - y, x], [x, y], [tile.width - 1 - x, y]];
    const depths = edges.map(([inwards, along], side) => beside[side] ? REACH[along] - inwards : 0);
    const depth = Math.max(...depths);
    if (depth <= 0) return at(tile, x, y);
    const creeping = at(beside[depths.indexOf(depth)]!, x, y);
    return depth > 1 ? creeping : creeping - shadeOf(creeping) + 2;
  });
}
