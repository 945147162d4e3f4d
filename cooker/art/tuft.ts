import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { draw, type Picture, shadeOf } from "./picture.ts";

const BLADES = [
  "...0.......0....",
  "0..0..0....0..0.",
  "1..1..1.0..1..1.",
  "1.01..1.1.01.01.",
  "11.11.1.1.11.1.0",
  ".1.21121.112.1.1",
  ".212212212122121",
  ".22322322232232.",
];

/** A cell-wide clump of blades in the material of a grass tile. */
export function tuft({ texels: [sample] }: Picture): Picture {
  return draw(CELL_PIXELS, BLADES.length, (x, y) => {
    return BLADES[y][x] === "." ? CLEAR_TEXEL : sample - shadeOf(sample) + Number(BLADES[y][x]);
  });
}
