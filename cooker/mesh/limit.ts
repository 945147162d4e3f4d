import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import { type Corners, eachCorner, least, LIGHT, most, X, Y, Z } from "./face.ts";

const extent = (corners: Corners, axis: number) => most(corners, axis) - least(corners, axis);
const span = (corners: Corners) =>
  Math.max(extent(corners, X), extent(corners, Y), extent(corners, Z));

export const isWithinLimit = (corners: Corners) => span(corners) <= MAX_FACE_PIXELS;

/** A convex face as itself or, when it is over `MAX_FACE_PIXELS` along an axis, as smaller triangles. */
export function withinLimit(face: Corners): Corners[] {
  if (isWithinLimit(face)) return [face];
  const corners = eachCorner(face);
  if (corners.length > 3) {
    return corners.slice(2).flatMap((last, n) =>
      withinLimit(corners[0].concat(corners[n + 1], last))
    );
  }
  const lengths = corners.map((corner, n) => span(corner.concat(corners[(n + 1) % 3])));
  const longest = lengths.indexOf(Math.max(...lengths));
  const [a, b, c] = [0, 1, 2].map((n) => corners[(longest + n) % 3]);
  const middle = between(a, b);
  return [...withinLimit(a.concat(middle, c)), ...withinLimit(middle.concat(b, c))];
}

function between(a: Corners, b: Corners): Corners {
  // The mean of each byte of the light, without a carry from one to the next.
  const light = (a[LIGHT] & b[LIGHT]) + ((a[LIGHT] ^ b[LIGHT]) >>> 1 & 0x7f7f7f7f) | 0;
  return a.map((number, at) => at === LIGHT ? light : (number + b[at]) / 2);
}
