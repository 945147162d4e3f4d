import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { bleed, cutOut, peel } from "./mask.ts";
import { swizzle } from "./page.ts";
import { at, draw, locate, type Picture, resize } from "./picture.ts";
import { storable } from "./storable.ts";

const art = (...rows: string[]) => draw(rows[0].length, rows.length, (x, y) => Number(rows[y][x]));
const rowsOf = ({ width, texels }: Picture) =>
  Array.from(texels, (texel) => texel === CLEAR_TEXEL ? "." : texel).join("").match(
    new RegExp(`.{${width}}`, "g"),
  );

Deno.test("a picture grows by repeating its plainest line, so details keep their size", () => {
  const table = art("33333", "31113", "31213", "33333");
  assert.deepEqual(rowsOf(resize(table, 5, 6)), [
    "33333",
    "31113",
    "31113",
    "31113",
    "31213",
    "33333",
  ]);
});

Deno.test("a picture shrinks by losing its middle, and keeps its outline", () => {
  assert.deepEqual(rowsOf(resize(art("301203"), 4, 1)), ["3003"]);
});

Deno.test("a crop counts from the far edges, and must lie inside the art", () => {
  const picture = draw(16, 24, () => 0);
  assert.deepEqual(locate(picture, [2, -8, -2, 0]), { left: 2, top: 16, width: 12, height: 8 });
  assert.throws(() => locate(picture, [8, 0, 9, 0]), /not inside its 16×24 art/);
});

Deno.test("the background stops at the outline, and peeling takes the outline off", () => {
  const figure = cutOut(art("01310", "03030", "10300"), { outline: 3, clear: [] });
  assert.deepEqual(rowsOf(figure), ["..3..", ".303.", "..3.."]);
  assert.deepEqual(rowsOf(peel(figure)), [".....", "..0..", "....."]);
  assert.deepEqual(rowsOf(bleed(peel(figure))), ["00000", "00000", "00000"]);
});

Deno.test("a face reads the same from its stored form", () => {
  const size = fc.integer({ min: 1, max: 32 });
  const period = fc.constantFrom(1, 5, 8, 32);
  fc.assert(
    fc.property(size, size, period, period, (width, height, across, down) => {
      const face = draw(width, height, (x, y) => (x % across * 7 + y % down * 3) % 251);
      const stored = storable(face);
      const read = (x: number, y: number) =>
        at(stored, Math.min(x, stored.width - 1), Math.min(y, stored.height - 1));
      assert.deepEqual(draw(width, height, read), face);
    }),
    { seed: 1 },
  );
});

Deno.test("walls of one tile share a stored form, whatever their size", () => {
  const wall = (width: number, height: number) =>
    storable(draw(width, height, (x, y) => x % 8 + y % 8 * 8));
  assert.deepEqual(wall(16, 20), wall(32, 9));
});

Deno.test("swizzling stores 16×8 squares one after another", () => {
  const swizzled = swizzle(draw(32, 16, (x, y) => (y >> 3) * 2 + (x >> 4)));
  assert.deepEqual([0, 127, 128, 256, 511].map((index) => swizzled[index]), [0, 0, 1, 2, 3]);
});
