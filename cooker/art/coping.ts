import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { draw, type Picture, texel } from "./picture.ts";

const RIM_PIXELS = 2;

/**
 * A tile of a wall's top in a material's second shade, with a rim of its first along each side and
 * in each corner where the wall ends. `drops` are those ways, as [east, south].
 */
export function coping(group: number, drops: readonly (readonly number[])[]): Picture {
  const near = (pixel: number, way: number) =>
    way === 0 || (way < 0 ? pixel : TILE_PIXELS - 1 - pixel) < RIM_PIXELS;
  return draw(TILE_PIXELS, TILE_PIXELS, (x, y) => {
    const onRim = drops.some(([east, south]) => near(x, east) && near(y, south));
    return texel(group, onRim ? 0 : 1);
  });
}
