/** Which triangles of a piece can be seen from each quarter of the compass. */

import { QUARTERS } from "../../schema/pak.ts";
import { POSITION_WORD, VERTEX_WORDS } from "./indexed-mesh.ts";

/** Quarters are stored only where one has this many triangles fewer than the whole. */
const LEAST_SAVING = 8;

/** The indices for each of `QUARTERS`, or none where that saves little. */
export function quartersOf(words: Int16Array, indices: readonly number[]): number[][] {
  if (indices.length < 3 * LEAST_SAVING) return [];
  const seen = QUARTERS.map((quarter) => seenFrom(quarter[0], quarter[1], words, indices));
  return seen.some(({ length }) => length <= indices.length - 3 * LEAST_SAVING) ? seen : [];
}

/** All but the upright triangles that face away. */
function seenFrom(east: number, south: number, words: Int16Array, indices: readonly number[]) {
  const seen: number[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first] * VERTEX_WORDS + POSITION_WORD;
    const b = indices[first + 1] * VERTEX_WORDS + POSITION_WORD;
    const c = indices[first + 2] * VERTEX_WORDS + POSITION_WORD;
    const bx = words[b] - words[a], by = words[b + 1] - words[a + 1];
    const cx = words[c] - words[a], cy = words[c + 1] - words[a + 1];
    const bz = words[b + 2] - words[a + 2], cz = words[c + 2] - words[a + 2];
    const facesAway = (by * cz - bz * cy) * east <= 0 && (bx * cy - by * cx) * south <= 0;
    if (bz * cx === bx * cz && facesAway) continue;
    seen.push(indices[first], indices[first + 1], indices[first + 2]);
  }
  return seen;
}
