/** A figure never pops in or out: it grows from nothing, and shrinks away. Sizes are in 256ths. */

export const FULL_SIZE = 256;

/** The change a tick that takes a figure from nothing to full size in so many. */
export function growthOver(ticks: number): number {
  return Math.ceil(FULL_SIZE / ticks) | 0;
}

/** A number, at most a step nearer to a goal. */
export function nearer(value: number, goal: number, step: number): number {
  if (value < goal) return value + step < goal ? value + step : goal;
  return value - step > goal ? value - step : goal;
}

/** How deep a figure of some height lies in water, in pixels: about a third of it. */
export function draughtOf(height: number): number {
  return 11 * height >> 5;
}
