import type { Drawing } from "../../schema/look/drawing.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { draw, type Picture, texel } from "./picture.ts";

export function drawn({ rows, key }: Drawing, styled: { group(paint: string): number }): Picture {
  const texels: number[] = [];
  const texelOf = (ink?: Drawing["key"][string]) =>
    ink ? texel(styled.group(ink[0]), ink[1]) : CLEAR_TEXEL;
  return draw(
    rows[0].length,
    rows.length,
    (x, y) => texels[rows[y].charCodeAt(x)] ??= texelOf(key[rows[y][x]]),
  );
}
