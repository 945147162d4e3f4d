import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import { CORNER_NUMBERS, type Corners, cornersFrom, eachCorner, LIGHT, X, Z } from "./face.ts";

/** The most that some corners are apart along an axis. */
function span(corners: Corners): number {
  let longest = 0;
  for (let axis = X; axis <= Z; axis++) {
    let low = corners[axis], high = low;
    for (let at = axis + CORNER_NUMBERS; at < corners.length; at += CORNER_NUMBERS) {
      if (corners[at] < low) low = corners[at];
      else if (corners[at] > high) high = corners[at];
    }
    if (high - low > longest) longest = high - low;
  }
  return longest;
}

export const isWithinLimit = (corners: Corners) => span(corners) <= MAX_FACE_PIXELS;

/** A convex face as itself or, when it is over `MAX_FACE_PIXELS` along an axis, as smaller triangles. */
export function withinLimit(face: Corners): Corners[] {
  if (isWithinLimit(face)) return [face];
  const corners = eachCorner(face);
  if (corners.length > 3) {
    return corners.slice(2).flatMap((last, n) =>
      withinLimit(cornersFrom([corners[0], corners[n + 1], last]))
    );
  }
  const lengths = corners.map((corner, n) => span(cornersFrom([corner, corners[(n + 1) % 3]])));
  const longest = lengths.indexOf(Math.max(...lengths));
  const [a, b, c] = [0, 1, 2].map((n) => corners[(longest + n) % 3]);
  const middle = between(a, b);
  return [[a, middle, c], [middle, b, c]].map(cornersFrom).flatMap(withinLimit);
}

function between(a: Corners, b: Corners): Corners {
  // The mean of each byte of the light, without a carry from one to the next.
  const light = (a[LIGHT] & b[LIGHT]) + ((a[LIGHT] ^ b[LIGHT]) >>> 1 & 0x7f7f7f7f) | 0;
  return a.map((number, at) => at === LIGHT ? light : (number + b[at]) / 2);
}
