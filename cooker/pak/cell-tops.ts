/** How high the solids of a block stand on each of its four cells, for the camera to keep out of. */

import { detailBits } from "../../schema/detail.ts";
import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import { type Layer, POSITION_STEPS } from "../../schema/pak.ts";
import { POSITION_WORD, VERTEX_WORDS } from "./indexed-mesh.ts";

/** A triangle counts on a cell only if it reaches this far in, so that eaves stay on their own. */
const TOLERANCE_PIXELS = 6.5;
const FIRST_CELL_STEPS = (CELL_PIXELS - TOLERANCE_PIXELS) * POSITION_STEPS;
const SECOND_CELL_STEPS = (CELL_PIXELS + TOLERANCE_PIXELS) * POSITION_STEPS;

/** The rough shapes of these levels spill over their cells. */
const DISTANT = detailBits("far", "middle");
const CELLS = 4;

/** Whether the camera must keep out of it. */
export const isSolid = (layer: Layer, details: number) =>
  (layer === "terrain" || layer === "vessel") && (details & ~DISTANT) !== 0;

/** A byte for each cell, as `BlockInstance` has them. */
export function cellTopsOf(words: Int16Array, indices: readonly number[]): number {
  let tops = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first] * VERTEX_WORDS + POSITION_WORD;
    const b = indices[first + 1] * VERTEX_WORDS + POSITION_WORD;
    const c = indices[first + 2] * VERTEX_WORDS + POSITION_WORD;
    const top = Math.max(words[a + 1], words[b + 1], words[c + 1]);
    if (top <= 0) continue;
    const columns = cellsUnder(words[a], words[b], words[c]);
    const rows = cellsUnder(words[a + 2], words[b + 2], words[c + 2]);
    const everyCell = Math.imul(Math.ceil(top / POSITION_STEPS), 0x01010101);
    tops = higherTops(tops, everyCell & COLUMN_BYTES[columns] & ROW_BYTES[rows]);
  }
  return tops;
}

/** Bit 0 is the first cell along an axis, and bit 1 the second. */
const cellsUnder = (a: number, b: number, c: number) =>
  (Math.min(a, b, c) < FIRST_CELL_STEPS ? 1 : 0) | (Math.max(a, b, c) > SECOND_CELL_STEPS ? 2 : 0);

const COLUMN_BYTES = Int32Array.of(0, 0x00ff00ff, 0xff00ff00, 0xffffffff);
const ROW_BYTES = Int32Array.of(0, 0x0000ffff, 0xffff0000, 0xffffffff);

/** The higher of each cell's two. */
export function higherTops(a: number, b: number): number {
  if ((a | b) === a) return a;
  let tops = 0;
  for (let shift = 0; shift < 8 * CELLS; shift += 8) {
    tops |= Math.max(a >> shift & 0xff, b >> shift & 0xff) << shift;
  }
  return tops;
}
