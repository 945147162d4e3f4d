import assert from "node:assert/strict";
import { inflateSync } from "fflate";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { fieldHeightOf, FigureColumn, FigureHeader } from "../../schema/figures.ts";
import { pictureLook } from "../../schema/look/pictures.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { draw } from "../art/picture.ts";
import { cookFigures } from "./mod.ts";

const RADIUS = 20;
const EYE = [18, 24];

/** A light disc with a dark outline, an eye of 2×2, a patch of paper, and a speck beside it. */
const face = draw(56, 56, (x, y) => {
  const out = Math.hypot(x - 27.5, y - 27.5) - RADIUS;
  if (out > 0) return x + y === 0 ? 3 : CLEAR_TEXEL;
  if (out > -1 || (x >> 1 === EYE[0] >> 1 && y >> 1 === EYE[1] >> 1)) return 3;
  return x >= 34 && x < 38 && y >= 30 && y < 34 ? 0 : 1;
});

function cooked(figures = {}, drawing = face) {
  const picture = { ...drawing, name: "Disc", source: "Disc", kind: "front", group: 20 };
  const { figures: look } = pictureLook.parse({ figures });
  const [bytes] = cookFigures([picture], { species: [], pictures: {} }, look);
  const header = FigureHeader.decode(bytes, 0);
  const columns = inflateSync(bytes.subarray(FigureHeader.bytes));
  const margin = (56 - header.width) / 2;
  const at = (x, y) => {
    const place = (y - margin) * header.width + x - margin;
    const { depth, shades } = FigureColumn.decode(columns, 2 * place);
    return { depth, front: shades & 3, back: shades >> 2 & 3, side: shades >> 4 };
  };
  return { ...header, at };
}

Deno.test("a disc is cropped, and swells evenly from its outline to its middle", () => {
  const { width, height, at } = cooked();
  assert.deepEqual([width, height], [2 * RADIUS, 2 * RADIUS]);
  const depths = Array.from({ length: RADIUS }, (_, step) => at(27, 8 + step).depth);
  assert.deepEqual(depths, depths.toSorted((a, b) => a - b));
  assert.ok(depths[0] <= 5 && depths[5] >= 11 && depths[19] >= 16, `${depths}`);
  assert.equal(at(8, 8).depth, 0);
  assert.ok(cooked({ thin: ["Disc"] }).at(27, 27).depth < 0.7 * depths[19]);
});

Deno.test("the back has no eye unless the picture is a profile, and the sides have no outline", () => {
  const { front, back } = cooked().at(...EYE);
  assert.deepEqual([front, back], [3, 1]);
  assert.equal(cooked({ profiles: ["Disc"] }).at(...EYE).back, 3);
  const rim = cooked().at(27, 8);
  assert.deepEqual([rim.front, rim.side], [3, 1]);
});

Deno.test("a line shows on the back only near the outline, and not at all on a smooth one", () => {
  const lined = draw(56, 56, (x, y) => y === 36 && x > 9 && x < 30 ? 3 : face.texels[y * 56 + x]);
  const { at } = cooked({}, lined);
  assert.deepEqual([at(12, 36).back, at(26, 36).back], [2, 1]);
  assert.equal(cooked({ smoothBacks: ["Disc"] }, lined).at(12, 36).back, 1);
});

Deno.test("a black coat has a sheen on its shoulders", () => {
  const { at } = cooked({}, draw(56, 56, (x, y) => face.texels[y * 56 + x] < 4 ? 3 : CLEAR_TEXEL));
  assert.deepEqual([at(27, 12).back, at(27, 36).back], [2, 3]);
});

Deno.test("a look can open a hole, and turn a picture round", () => {
  assert.ok(cooked().at(37, 33).depth > 0);
  assert.equal(cooked({ holes: { Disc: [[34, 30]] } }).at(37, 33).depth, 0);
  assert.equal(cooked({ facingRight: ["Disc"] }).at(55 - EYE[0], EYE[1]).front, 3);
});

Deno.test("in the field, the tall and the heavy are larger, within bounds", () => {
  const [any] = demoGen().species;
  const heightOf = ([feet, inches, tenthPounds]) =>
    fieldHeightOf({ ...any, dex: { ...any.dex, feet, inches, tenthPounds } });
  const sizes = [[0, 0, 0], [6, 7, 150], [4, 7, 900], [6, 7, 2690], [28, 10, 4630]];
  assert.deepEqual(sizes.map(heightOf), [15, 20, 22, 28, 32]);
});
