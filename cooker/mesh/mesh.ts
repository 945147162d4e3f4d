/** Geometry while it is being made: convex faces, in world pixels and texels. */

import { ALL_DETAILS } from "../../schema/detail.ts";
import { type Layer, MAX_FACE_PIXELS } from "../../schema/pak.ts";
import type { Atlas } from "../art/atlas.ts";
import type { Page } from "../art/page.ts";
import { cut, type Picture } from "../art/picture.ts";
import { storable } from "../art/storable.ts";
import { leastSunOn, light, occlusionAt, sunOn, type Vector } from "./light.ts";

export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly u: number;
  readonly v: number;
  readonly light: number;
}

export interface Face {
  /** Anticlockwise from outside. */
  readonly corners: readonly Corner[];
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

/** Keeps a face's edge from sampling the picture beside it on the page. */
export const TEXEL_MARGIN = 1 / 16;

export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];
export const NORTH: Vector = [0, 0, -1];
export const SOUTH: Vector = [0, 0, 1];
export const WEST: Vector = [-1, 0, 0];
export const EAST: Vector = [1, 0, 0];

/** A point of a picture. */
export type Spot = readonly [across: number, down: number];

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

  add(corners: readonly Corner[], page: Page, layer: Layer = "terrain", turn?: number) {
    this.faces.push({ corners, page, layer, details: ALL_DETAILS, turn });
  }

  /** Has the faces that `fill` adds drawn only at some levels of detail. */
  only(details: number, fill: () => void): void {
    const first = this.faces.length;
    fill();
    this.faces.push(...this.faces.splice(first).map((face) => ({ ...face, details })));
  }

  /** Adds a panel, a texel to a pixel, as faces no larger than `MAX_FACE_PIXELS`. */
  panel({ art, corner, across, down, outline, layer, floor = 0, occluded }: Panel): void {
    const upright = down[1] === -1;
    const sun = Math.max(sunOn(cross(down, across)), upright ? leastSunOn(across) : 0);
    for (let top = 0; top < art.height; top += MAX_FACE_PIXELS) {
      for (let left = 0; left < art.width; left += MAX_FACE_PIXELS) {
        const right = Math.min(art.width, left + MAX_FACE_PIXELS);
        const bottom = Math.min(art.height, top + MAX_FACE_PIXELS);
        const spots: readonly Spot[] = outline
          ? clip(outline, left, top, right, bottom)
          : [[left, top], [left, bottom], [right, bottom], [right, top]];
        if (spots.length < 3) continue;

        const size = { left, top, width: right - left, height: bottom - top };
        const stored = art.alternate ? cut(art, size) : storable(cut(art, size));
        const patch = this.atlas.place(stored);
        const corners = spots.map(({ 0: a, 1: d }) => {
          const x = corner[0] + a * across[0] + d * down[0];
          const y = corner[1] + a * across[1] + d * down[1];
          const z = corner[2] + a * across[2] + d * down[2];
          const u = patch.left + inset(a - left, Math.min(size.width, stored.width));
          const v = patch.top + inset(d - top, Math.min(size.height, stored.height));
          const shadow = occluded ?? (upright ? occlusionAt(y - floor) : 0);
          return { x, y, z, u, v, light: light(sun, shadow) };
        });
        this.add(corners, patch.page, layer);
      }
    }
  }
}

/** Keeps a texture coordinate just inside a picture `size` texels long. */
export function inset(coordinate: number, size: number): number {
  if (size === 1) return 0.5;
  return Math.min(size - TEXEL_MARGIN, Math.max(TEXEL_MARGIN, coordinate));
}

/** The part of a convex outline inside a rectangle (Sutherland and Hodgman's method). */
function clip(outline: readonly Spot[], left: number, top: number, right: number, bottom: number) {
  const depths: ((spot: Spot) => number)[] = [
    ([x]) => x - left,
    ([x]) => right - x,
    ([, y]) => y - top,
    ([, y]) => bottom - y,
  ];
  return depths.reduce((spots, depth) =>
    spots.flatMap((from, index): Spot[] => {
      const to = spots[(index + 1) % spots.length];
      const kept = depth(from) >= 0 ? [from] : [];
      if (depth(from) * depth(to) >= 0) return kept;
      const share = depth(from) / (depth(from) - depth(to));
      return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
    }), outline);
}
