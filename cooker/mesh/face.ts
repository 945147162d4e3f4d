/** A convex face, in world pixels and texels. */

import { ALL_DETAILS } from "../../schema/detail.ts";
import type { Layer } from "../../schema/pak.ts";
import type { Page } from "../art/page.ts";

/** Anticlockwise from outside, with `CORNER_NUMBERS` numbers for each: x, y, z, u, v and light. */
export type Corners = readonly number[];
export const [X, Y, Z, U, V, LIGHT, CORNER_NUMBERS] = [0, 1, 2, 3, 4, 5, 6];

/** A point of a picture. */
export type Spot = readonly [across: number, down: number];

export interface Face {
  readonly corners: Corners;
  readonly page: Page;
  readonly layer: Layer;
  /** A bit for each level of detail that draws it. */
  readonly details: number;
  /** The same for a block that is deep in woods, where that differs. */
  readonly detailsInWoods?: number;
  /** The [x, z] of the carving that it belongs to, which is kept whole. */
  readonly axis?: Spot;
  /** For a card, which of the `TURNS` of the camera shows it. */
  readonly turn?: number;
}

/** Every face is made here, since V8 is far quicker over objects that all have the same fields. */
export function makeFace(given: Pick<Face, "corners" | "page"> & Partial<Face>): Face {
  const { corners, page, layer = "terrain", details = ALL_DETAILS } = given;
  const { detailsInWoods, axis, turn } = given;
  return { corners, page, layer, details, detailsInWoods, axis, turn };
}

/** The least of one of the numbers of some corners, such as their `Y`. */
export function least(corners: Corners, number: number): number {
  let found = corners[number];
  for (let at = number; at < corners.length; at += CORNER_NUMBERS) {
    found = Math.min(found, corners[at]);
  }
  return found;
}

export function most(corners: Corners, number: number): number {
  let found = corners[number];
  for (let at = number; at < corners.length; at += CORNER_NUMBERS) {
    found = Math.max(found, corners[at]);
  }
  return found;
}

/** The numbers of each corner on their own. */
export function eachCorner(corners: Corners): Corners[] {
  return Array.from(
    { length: corners.length / CORNER_NUMBERS },
    (_, corner) => corners.slice(corner * CORNER_NUMBERS, (corner + 1) * CORNER_NUMBERS),
  );
}

/** A face with one of the numbers of every corner changed. */
export function withCorners(face: Face, number: number, change: (old: number) => number): Face {
  const corners = face.corners.map((old, at) => at % CORNER_NUMBERS === number ? change(old) : old);
  return makeFace({ ...face, corners });
}
