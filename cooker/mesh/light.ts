/** Baked light: a sun in the west, a little to the south, and a blue sky in the shade. */

export type Vector = readonly [x: number, y: number, z: number];

const SHADE = [0.64, 0.66, 0.8] as const;

/** Packs the light on a surface that gets `sun` (0 to 1) and is `occluded` (0 to 1), as RGBA. */
export function light(sun: number, occluded = 0): number {
  const open = 255 * (1 - 0.42 * occluded);
  return channel(0, sun, open) | channel(1, sun, open) | channel(2, sun, open) | 255 << 24;
}

const channel = (byte: number, sun: number, open: number) =>
  Math.round((SHADE[byte] + (1 - SHADE[byte]) * sun) * open) << 8 * byte;

/** How much sun a face gets. Tops get all of it, and fronts enough to be read. */
export function sunOn({ 0: x, 1: y, 2: z }: Vector): number {
  const length = Math.sqrt(x * x + y * y + z * z);
  return Math.min(1, Math.max(0, 0.46 + (0.54 * y + 0.4 * z - 0.28 * x) / length));
}

/** Light off the ground keeps a wall in the shade readable. It is given by the way along the wall. */
export const leastSunOn = ({ 2: z }: Vector) => 0.32 + 0.12 * Math.abs(z);

/** How much the ground darkens a wall or a trunk at a height above it. */
export const occlusionAt = (height: number) => 0.3 * Math.max(0, 1 - Math.max(0, height) / 32);
