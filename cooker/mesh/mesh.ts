/** Geometry while it is being made. */

import { type Layer, MAX_FACE_PIXELS } from "../../schema/pak.ts";
import type { Atlas } from "../art/atlas.ts";
import type { Page } from "../art/page.ts";
import { cut, type Picture, type Rectangle } from "../art/picture.ts";
import { storable } from "../art/storable.ts";
import { blankCorners, type Corners, cornersFrom, Face, setCorner, type Spot } from "./face.ts";
import { leastSunOn, light, occlusionAt, sunOn, type Vector } from "./light.ts";

/** Keeps a face's edge from sampling the picture beside it on the page. */
export const TEXEL_MARGIN = 1 / 16;

export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];
export const NORTH: Vector = [0, 0, -1];
export const SOUTH: Vector = [0, 0, 1];
export const WEST: Vector = [-1, 0, 0];
export const EAST: Vector = [1, 0, 0];

/** A picture set in space: its top left corner, and the steps of one pixel across and down it. */
export interface Panel {
  readonly art: Picture;
  readonly corner: Vector;
  readonly across: Vector;
  readonly down: Vector;
  /** A convex part of the picture, anticlockwise. The whole of it by default. */
  readonly outline?: readonly Spot[];
  readonly layer?: Layer;
  /** The height of the ground, which darkens the foot of an upright panel. */
  readonly floor?: number;
  /** Replaces that, for a panel in a recess. */
  readonly occluded?: number;
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export class Mesh {
  readonly faces: Face[] = [];

  constructor(readonly atlas: Atlas) {}

  /** Adds a face, given the numbers of each of its corners. */
  add(corners: readonly Corners[], page: Page): void {
    this.faces.push(new Face({ corners: cornersFrom(corners), page }));
  }

  /** Has the faces that `fill` adds drawn only at some levels of detail. */
  only(details: number, fill: () => void): void {
    const first = this.faces.length;
    fill();
    this.faces.push(...this.faces.splice(first).map((face) => new Face({ ...face, details })));
  }

  /** Adds a panel, a texel to a pixel, as faces no larger than `MAX_FACE_PIXELS`. */
  panel(panel: Panel): void {
    const { art, outline } = panel;
    for (let top = 0; top < art.height; top += MAX_FACE_PIXELS) {
      for (let left = 0; left < art.width; left += MAX_FACE_PIXELS) {
        const right = Math.min(art.width, left + MAX_FACE_PIXELS);
        const bottom = Math.min(art.height, top + MAX_FACE_PIXELS);
        const spots: readonly Spot[] = outline
          ? clip(outline, left, top, right, bottom)
          : [[left, top], [left, bottom], [right, bottom], [right, top]];
        if (spots.length < 3) continue;
        this.#addPart(panel, { left, top, width: right - left, height: bottom - top }, spots);
      }
    }
  }

  #addPart(panel: Panel, part: Rectangle, spots: readonly Spot[]): void {
    const { art, corner, across, down, layer, floor = 0, occluded } = panel;
    const upright = down[1] === -1;
    const sun = Math.max(sunOn(cross(down, across)), upright ? leastSunOn(across) : 0);
    const stored = art.alternate ? cut(art, part) : storable(cut(art, part));
    const patch = this.atlas.place(stored);
    const corners = blankCorners(spots.length);
    for (let n = 0; n < spots.length; n++) {
      const { 0: a, 1: d } = spots[n];
      const x = corner[0] + a * across[0] + d * down[0];
      const y = corner[1] + a * across[1] + d * down[1];
      const z = corner[2] + a * across[2] + d * down[2];
      const u = patch.left + inset(a - part.left, Math.min(part.width, stored.width));
      const v = patch.top + inset(d - part.top, Math.min(part.height, stored.height));
      const shadow = occluded ?? (upright ? occlusionAt(y - floor) : 0);
      setCorner(corners, n, x, y, z, u, v, light(sun, shadow));
    }
    this.faces.push(new Face({ corners, page: patch.page, layer }));
  }
}

/** Keeps a texture coordinate just inside a picture `size` texels long. */
export function inset(coordinate: number, size: number): number {
  if (size === 1) return 0.5;
  return Math.min(size - TEXEL_MARGIN, Math.max(TEXEL_MARGIN, coordinate));
}

/** The part of a convex outline inside a rectangle (Sutherland and Hodgman's method). */
function clip(outline: readonly Spot[], left: number, top: number, right: number, bottom: number) {
  const column = clipAlong(clipAlong(outline, 0, left, 1), 0, right, -1);
  return clipAlong(clipAlong(column, 1, top, 1), 1, bottom, -1);
}

/** What is at or past `edge` on an axis, in the direction of `sign`. */
function clipAlong(spots: readonly Spot[], axis: 0 | 1, edge: number, sign: number): Spot[] {
  const kept: Spot[] = [];
  spots.forEach((from, index) => {
    const to = spots[(index + 1) % spots.length];
    const fromDepth = sign * (from[axis] - edge), toDepth = sign * (to[axis] - edge);
    if (fromDepth >= 0) kept.push(from);
    if (fromDepth * toDepth >= 0) return;
    const share = fromDepth / (fromDepth - toDepth);
    kept.push([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
  });
  return kept;
}
