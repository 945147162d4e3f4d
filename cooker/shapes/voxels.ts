import type { Vector } from "../mesh/light.ts";
import { rectangles } from "../mesh/rectangles.ts";
import type { Lathe, LatheFace } from "./lathe.ts";

/** Voxels are never smaller than `least` pixels, nor more than `mostAcross` across. */
export interface VoxelSize {
  readonly least: number;
  readonly mostAcross: number;
}

/** A lathe carved from cubes, with flat runs merged. */
export function voxels(lathe: Lathe, { least, mostAcross }: VoxelSize): LatheFace[] {
  const { radius, height, profile, isRaised } = lathe;
  const wide = Math.max(2, Math.min(mostAcross, Math.round(2 * radius / least)));
  const side = 2 * radius / wide;
  const tall = Math.max(1, Math.round(height / side));
  const counts = [wide, tall, wide];
  const position = (cube: readonly number[]): Vector => [
    cube[0] * side - radius,
    cube[1] * height / tall,
    cube[2] * side - radius,
  ];

  const reaches = Array.from({ length: tall }, (_, layer) => {
    const step = (layer + 0.5) * height / tall / height * (profile.length - 1);
    const ring = Math.floor(step);
    const reach = profile[ring] + (profile[ring + 1] - profile[ring]) * (step - ring);
    return Math.max(reach + side / 8, side * 0.75);
  });
  const filled = ({ 0: column, 1: layer, 2: row }: readonly number[]) => {
    if (Math.min(column, layer, row) < 0 || Math.max(column, row) >= wide) return false;
    const x = (column + 0.5) * side - radius, z = (row + 0.5) * side - radius;
    return layer < tall && x * x + z * z <= reaches[layer] ** 2;
  };

  // Every way that a face can point, as an axis and a sign.
  const ways = [[1, 1], [2, 1], [0, -1], [0, 1], [2, -1], ...isRaised ? [[1, -1]] : []];
  return ways.flatMap(([axis, sign]) => {
    const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
    const cube = (layer: number, a: number, b: number) =>
      axis === 0 ? [layer, a, b] : axis === 1 ? [b, layer, a] : [a, b, layer];

    return [...Array(counts[axis]).keys()].flatMap((layer) => {
      const bare = (a: number, b: number) =>
        filled(cube(layer, a, b)) && !filled(cube(layer + sign, a, b)) || undefined;
      return rectangles(counts[first], counts[second], bare).map(({ left, top, width, height }) => {
        const [right, bottom] = [left + width, top + height];
        const spots = [[left, top], [right, top], [right, bottom], [left, bottom]];
        return (sign > 0 ? spots : spots.reverse()).map(({ 0: a, 1: b }) => {
          const point = position(cube(layer + Math.max(0, sign), a, b));
          return [point, softened(axis, sign, point, radius)] as const;
        });
      });
    });
  });
}

/** A face's normal, leant away from the axis so that the whole solid shades as a round one. */
function softened(axis: number, sign: number, { 0: x, 2: z }: Vector, radius: number): Vector {
  const own = (n: number) => n === axis ? sign : 0;
  return [own(0) + 0.6 * x / radius, own(1) + 0.2, own(2) + 0.6 * z / radius];
}
