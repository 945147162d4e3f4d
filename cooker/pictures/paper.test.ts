import assert from "node:assert/strict";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { at, draw, type Picture } from "../art/picture.ts";
import { boxed, enlarged, withoutPaper } from "./paper.ts";

/** A square outline from 2 to 13, less the pixels that `gap` picks. */
const ring = (gap: (x: number, y: number) => boolean): Picture =>
  draw(
    16,
    16,
    (x, y) => Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) === 5.5 && !gap(x, y) ? 3 : 0,
  );

Deno.test("paper outside a figure goes, and paper inside stays despite a small gap", () => {
  const figure = withoutPaper(ring((x, y) => y === 2 && (x === 7 || x === 8)), false);
  assert.deepEqual([at(figure, 0, 0), at(figure, 1, 7), at(figure, 7, 7)], [
    CLEAR_TEXEL,
    CLEAR_TEXEL,
    0,
  ]);
});

Deno.test("an open foot lets the outside in, unless the figure is cut off there", () => {
  const arch = ring((x, y) => y === 13 && x > 2 && x < 13);
  assert.equal(at(withoutPaper(arch, false), 7, 7), CLEAR_TEXEL);
  assert.equal(at(withoutPaper(arch, true), 7, 7), 0);
});

Deno.test("a small picture stands at the foot of its box, centred to the tile", () => {
  for (const [size, left] of [[40, 8], [48, 8], [56, 0]]) {
    const box = boxed(draw(size, size, () => 3));
    assert.equal(box.texels.indexOf(3), (56 - size) * 56 + left);
  }
});

Deno.test("enlarging doubles a square and rounds off its corners", () => {
  const square = enlarged(draw(32, 32, (x, y) => x >= 4 && x < 8 && y >= 4 && y < 8 ? 3 : 0));
  assert.equal(square.texels.filter((shade) => shade === 3).length, 8 * 8 - 4);
  assert.deepEqual([at(square, 8, 8), at(square, 9, 8), at(square, 15, 14)], [0, 3, 3]);
});
