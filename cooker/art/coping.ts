import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { paste, type Picture, solid, texel } from "./picture.ts";

const RIM_PIXELS = 2;

/**
 * A tile of a wall's top in a material's second shade, with a rim of its first along each side and
 * in each corner where the wall ends. `drops` are those ways, as [east, south].
 */
export function coping(group: number, drops: readonly (readonly number[])[]): Picture {
  const top = solid(TILE_PIXELS, TILE_PIXELS, texel(group, 1));
  const size = (way: number) => way === 0 ? TILE_PIXELS : RIM_PIXELS;
  const start = (way: number) => way > 0 ? TILE_PIXELS - RIM_PIXELS : 0;
  for (const [east, south] of drops) {
    paste(top, solid(size(east), size(south), texel(group, 0)), start(east), start(south));
  }
  return top;
}
