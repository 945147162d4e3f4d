import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import type { Corner } from "./mesh.ts";

const span = (a: Corner, b: Corner) =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.z - b.z));

/** A convex face as itself or, when it is over `MAX_FACE_PIXELS` along an axis, as smaller triangles. */
export function withinLimit(corners: readonly Corner[]): (readonly Corner[])[] {
  let longestSpan = 0;
  for (let a = 1; a < corners.length; a++) {
    for (let b = 0; b < a; b++) longestSpan = Math.max(longestSpan, span(corners[a], corners[b]));
  }
  if (longestSpan <= MAX_FACE_PIXELS) return [corners];
  if (corners.length > 3) {
    return corners.slice(2).flatMap((last, n) => withinLimit([corners[0], corners[n + 1], last]));
  }
  const lengths = corners.map((corner, n) => span(corner, corners[(n + 1) % 3]));
  const longest = lengths.indexOf(Math.max(...lengths));
  const [a, b, c] = [0, 1, 2].map((n) => corners[(longest + n) % 3]);
  const middle = between(a, b);
  return [...withinLimit([a, middle, c]), ...withinLimit([middle, b, c])];
}

function between(a: Corner, b: Corner): Corner {
  const mean = (key: keyof Corner) => (a[key] + b[key]) / 2;
  // The mean of each byte of the light, without a carry from one to the next.
  const light = (a.light & b.light) + ((a.light ^ b.light) >>> 1 & 0x7f7f7f7f) >>> 0;
  return { x: mean("x"), y: mean("y"), z: mean("z"), u: mean("u"), v: mean("v"), light };
}
