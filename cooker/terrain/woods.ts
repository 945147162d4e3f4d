/** A block deep in woods shows little but crowns, and there are more of those than of anything. */

import { detailBits } from "../../schema/detail.ts";
import { BLOCK_PIXELS } from "../../schema/gen/picture.ts";
import { at, shadeOf } from "../art/picture.ts";
import { cornersFrom, eachCorner, Face, U, V } from "../mesh/face.ts";
import { light } from "../mesh/light.ts";
import type { MovedFaces } from "../pak/piece.ts";

const FLOORED = ["far", "middle"] as const;

/** At these levels the trees have a floor of their own, which saves the draw of the ground. */
export const OWN_FLOOR = detailBits(...FLOORED);

/** The faces of a block's trees, as they are drawn there. `ground` is its height. */
export function inWoods(trees: readonly MovedFaces[], ground: number): MovedFaces[] {
  const thinned = trees.map(({ faces, offset }) => ({ faces: faces.map(thin), offset }));
  const faces = thinned.flatMap(({ faces }) => faces);
  const floors = FLOORED.map((detail) => {
    const details = detailBits(detail);
    const { page, u, v } = darkLeaf([...faces.filter((face) => face.details & details), faces[0]]);
    const corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map((
      [east, south],
    ) => [east * BLOCK_PIXELS, 0, south * BLOCK_PIXELS, u, v, light(0, 0.5)]);
    return new Face({ corners: cornersFrom(corners), page, details });
  });
  return [...thinned, { faces: floors, offset: [0, ground, 0] }];
}

const thin = ({ corners, page, layer, details, detailsInWoods = details }: Face) =>
  new Face({ corners, page, layer, details: detailsInWoods });

/** The first texel at a corner of some faces that is in the third shade, or else the first. */
function darkLeaf(faces: readonly Face[]) {
  const spots = faces.flatMap(({ page, corners }) =>
    eachCorner(corners).map((one) => (
      { page, u: Math.floor(one[U]) + 0.5, v: Math.floor(one[V]) + 0.5 }
    ))
  );
  return spots.find(({ page, u, v }) => shadeOf(at(page.frames[0], u | 0, v | 0)) === 2) ??
    spots[0];
}
