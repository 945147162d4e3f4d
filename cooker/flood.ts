/** Spreading over a grid, such as a picture or a map, whose places are numbered in reading order. */

/** North, south, west and east, as [east, south]. */
export const SIDE_STEPS = [[0, -1], [0, 1], [-1, 0], [1, 0]] as const;

/**
 * Spreads by `steps` from the places `reached`, nearest first, for at most so many `rounds`. It goes
 * on from each place that `enter` accepts, which must accept none twice. Gives `reached` with those.
 */
export function flood(
  { width, height }: { readonly width: number; readonly height: number },
  reached: number[],
  steps: readonly (readonly [east: number, south: number])[],
  enter: (place: number, from: number) => boolean,
  rounds = width * height,
): number[] {
  for (let next = 0, roundEnd = reached.length; next < reached.length; next++) {
    if (next === roundEnd) {
      if (--rounds === 0) break;
      roundEnd = reached.length;
    }
    const from = reached[next];
    const fromX = from % width, fromY = from / width | 0;
    for (let step = 0; step < steps.length; step++) {
      const x = fromX + steps[step][0], y = fromY + steps[step][1];
      const isInside = x >= 0 && y >= 0 && x < width && y < height;
      if (isInside && enter(y * width + x, from)) reached.push(y * width + x);
    }
  }
  return reached;
}
