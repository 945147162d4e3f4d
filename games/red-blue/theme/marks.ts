/** Small things that lie on open ground, drawn for Voxelmon. */

import type { Mark } from "../../../schema/look/terrain.ts";

const mark = (...sketch: string[]) => (paint: string, ...at: Mark["at"]): Mark => (
  { at, paint, sketch }
);

export const blades = mark(".", ".", "...0", ".0.3.0", ".3.3.3", "..333");
export const sprout = mark(".", ".", ".", ".", "...0.0", "...3.3", "....3");
export const pebbles = mark(".", "..00", ".0112", "..33", ".", ".....01", ".....33");
export const pebble = mark(".", ".", ".", "..00", ".0112", ".1122", "..333");
export const crack = mark(".", "3", ".33", "...3.33", "...33..3", "..3", "..3");

/** Four petals on a stalk: its heart, a petal, a petal's shadow, and leaves. */
export const BLOOM = [
  ".11.11",
  ".11111",
  "..101",
  ".21112",
  ".22.22",
  "...3.33",
  "33.333",
  ".333",
];
