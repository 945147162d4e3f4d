/** Spreading over a grid, such as a picture or a map, whose places are numbered in reading order. */

/** North, south, west and east, as [east, south]. */
export const SIDE_STEPS = [[0, -1], [0, 1], [-1, 0], [1, 0]] as const;

export interface Flooding {
  readonly width: number;
  /** The flood can enter each place that is not 0, which it then sets to 0. */
  readonly open: Uint8Array;
  readonly steps: readonly (readonly [east: number, south: number])[];
  /** It goes no further than so many steps. */
  readonly reach?: number;
  /** Each place that is entered takes its value in this from the one that it is entered from. */
  readonly carried?: Uint8Array | Int32Array;
}

/** Spreads from the places `reached`, nearest first. Gives `reached`, with those that it entered. */
export function flood(reached: number[], flooding: Flooding): number[] {
  const { width, open, steps, reach = open.length, carried } = flooding;
  const easts = steps.map((step) => step[0]);
  const offsets = steps.map((step) => step[1] * width + step[0]);
  for (let round = 0, first = 0; round < reach && first < reached.length; round++) {
    const end = reached.length;
    for (; first < end; first++) {
      leave(reached[first], width, easts, offsets, open, reached, carried);
    }
  }
  return reached;
}

function leave(
  from: number,
  width: number,
  easts: readonly number[],
  offsets: readonly number[],
  open: Uint8Array,
  reached: number[],
  carried: Flooding["carried"],
): void {
  for (let step = 0; step < offsets.length; step++) {
    const place = from + offsets[step];
    if (place < 0 || place >= open.length || open[place] === 0) continue;
    const x = from % width + easts[step];
    if (x < 0 || x >= width) continue;
    open[place] = 0;
    reached.push(place);
    if (carried) carried[place] = carried[from];
  }
}
