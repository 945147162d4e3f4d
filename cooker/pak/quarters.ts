/** Which triangles of a piece can be seen from each quarter of the compass. */

import { QUARTERS } from "../../schema/pak.ts";
import { POSITION_WORD, VERTEX_WORDS } from "./indexed-mesh.ts";

/** Quarters are stored only where one has this many triangles fewer than the whole. */
const LEAST_SAVING = 8;

/** The indices for each of `QUARTERS`, or none where that saves little. */
export function quartersOf(words: Int16Array, indices: readonly number[]): number[][] {
  if (indices.length < 3 * LEAST_SAVING) return [];
  const hidden = hiddenFrom(words, indices);
  const saves = QUARTERS.some((_, quarter) => countHidden(hidden, quarter) >= LEAST_SAVING);
  return saves ? QUARTERS.map((_, quarter) => seenFrom(quarter, indices, hidden)) : [];
}

/** For each triangle, a bit for each quarter that it faces away from. Only upright ones have any. */
function hiddenFrom(words: Int16Array, indices: readonly number[]): number[] {
  const hidden = new Array<number>(indices.length / 3).fill(0);
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first] * VERTEX_WORDS + POSITION_WORD;
    const b = indices[first + 1] * VERTEX_WORDS + POSITION_WORD;
    const c = indices[first + 2] * VERTEX_WORDS + POSITION_WORD;
    const bx = words[b] - words[a], bz = words[b + 2] - words[a + 2];
    const cx = words[c] - words[a], cz = words[c + 2] - words[a + 2];
    if (bz * cx !== bx * cz) continue;
    const by = words[b + 1] - words[a + 1], cy = words[c + 1] - words[a + 1];
    hidden[first / 3] = quartersBehind(by * cz - bz * cy, bx * cy - by * cx);
  }
  return hidden;
}

function quartersBehind(normalX: number, normalZ: number): number {
  let bits = 0;
  for (let quarter = 0; quarter < QUARTERS.length; quarter++) {
    const { 0: east, 1: south } = QUARTERS[quarter];
    if (normalX * east <= 0 && normalZ * south <= 0) bits |= 1 << quarter;
  }
  return bits;
}

const countHidden = (hidden: readonly number[], quarter: number) =>
  hidden.reduce((count, bits) => count + (bits >> quarter & 1), 0);

const seenFrom = (quarter: number, indices: readonly number[], hidden: readonly number[]) =>
  indices.filter((_, index) => (hidden[index / 3 | 0] >> quarter & 1) === 0);
