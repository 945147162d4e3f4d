/** A convex face, in world pixels and texels. */

import { ALL_DETAILS } from "../../schema/detail.ts";
import type { Layer } from "../../schema/pak.ts";
import type { Page } from "../art/page.ts";

/** Anticlockwise from outside, with `CORNER_NUMBERS` numbers for each: x, y, z, u, v and light. */
export type Corners = readonly number[];
export const [X, Y, Z, U, V, LIGHT, CORNER_NUMBERS] = [0, 1, 2, 3, 4, 5, 6];

/** A point of a picture. */
export type Spot = readonly [across: number, down: number];

export class Face {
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

  constructor(given: Pick<Face, "corners" | "page"> & Partial<Face>) {
    this.corners = given.corners;
    this.page = given.page;
    this.layer = given.layer ?? "terrain";
    this.details = given.details ?? ALL_DETAILS;
    this.detailsInWoods = given.detailsInWoods;
    this.axis = given.axis;
    this.turn = given.turn;
  }
}

/** Room for some corners. All are made here, so that V8 holds them alike and with nothing spare. */
export function blankCorners(count: number): number[] {
  while (nothing.length < count * CORNER_NUMBERS) nothing.push(NaN);
  return nothing.slice(0, count * CORNER_NUMBERS);
}

const nothing = [NaN];

/** Corners from the numbers of each. */
export function cornersFrom(each: readonly Corners[]): Corners {
  const corners = blankCorners(each.length);
  for (let at = 0; at < corners.length; at++) {
    corners[at] = each[at / CORNER_NUMBERS | 0][at % CORNER_NUMBERS];
  }
  return corners;
}

export function setCorner(
  corners: number[],
  corner: number,
  x: number,
  y: number,
  z: number,
  u: number,
  v: number,
  light: number,
): void {
  const at = corner * CORNER_NUMBERS;
  corners[at + X] = x;
  corners[at + Y] = y;
  corners[at + Z] = z;
  corners[at + U] = u;
  corners[at + V] = v;
  corners[at + LIGHT] = light;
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
  const corners = cornersFrom(
    eachCorner(face.corners).map((one) => one.map((old, at) => at === number ? change(old) : old)),
  );
  return new Face({ ...face, corners });
}
