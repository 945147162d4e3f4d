import { at, draw, type Picture, texel } from "./picture.ts";

/** About how many pixels each stone covers. */
const STONE_AREA = 22;

/** A square of broken stones, lit from the top left. Each `seed` lays them differently. */
export function stones(group: number, size: number, seed: number): Picture {
  let state = Math.round(seed) + 1;
  const next = () => (state = state * 48271 % 2147483647) % 1009 / 1009;
  const middles = Array.from({ length: size * size / STONE_AREA }, () => (
    { x: next() * size, y: next() * size, shade: next() < 0.6 ? 1 : 2 }
  ));
  // With the row above and below, and the column to the right.
  const owners = draw(size + 1, size + 2, (x, y) => nearest(middles, x, y - 1));
  const stoneAt = (x: number, y: number) => middles[at(owners, x, y + 1)];
  return draw(size, size, (x, y) => {
    const stone = stoneAt(x, y);
    if (stoneAt(x, y + 1) !== stone) return texel(group, 3);
    if (stoneAt(x + 1, y) !== stone) return texel(group, stone.shade + 1);
    return texel(group, stoneAt(x, y - 1) === stone ? stone.shade : stone.shade - 1);
  });
}

function nearest(points: readonly { x: number; y: number }[], x: number, y: number): number {
  let found = 0;
  let least = Infinity;
  for (let n = 0; n < points.length; n++) {
    const distance = Math.abs(points[n].x - x) + Math.abs(points[n].y - y);
    if (distance >= least) continue;
    found = n;
    least = distance;
  }
  return found;
}
