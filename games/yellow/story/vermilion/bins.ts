/** `Yellow_SampleSecondTrashCan`: the second switch is under either of two bins. */

import { BINS, neighboursOf } from "../../../red-blue/story/vermilion/bins.ts";

const NONE = 0xff;

/** The routine's table: for each bin, how many pairs to choose from, and then room for four. */
function rowOf(bin: number): number[] {
  const [a, b, c, d] = neighboursOf(bin);
  if (c === undefined) return [4, a, b, b, a, a, NONE, b, NONE];
  if (d === undefined) return [3, a, b, b, c, c, a, NONE, NONE];
  if (bin === 4) return [4, a, b, b, a, c, c, d, d];
  return bin === 7 ? [4, a, c, b, d, c, a, d, b] : [4, a, b, b, a, c, d, d, c];
}

/**
 * GLITCH: for a bin with three pairs the roll itself is the choice, so most rolls read beyond the
 * table, and find bin 0.
 */
export function secondSwitches(first: number, roll: number): number[] {
  const table = Array.from({ length: BINS - first }, (_, later) => rowOf(first + later)).flat();
  const pair = table[0] === 4 ? roll & 3 : (roll << 4 | roll >> 4) & 0xff;
  return [table[1 + 2 * pair] ?? 0, table[2 + 2 * pair] ?? 0];
}
