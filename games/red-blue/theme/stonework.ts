/** Statues, gates and rocks that the gyms, caves and towers picture alike. */

import type { Ramp, ThingSource } from "../../../schema/look/mod.ts";
import type { Crop } from "../../../schema/look/thing.ts";
import { brick, type Furniture, painted } from "./furniture.ts";
import { pattern } from "./pattern.ts";
import { type Parts, varied } from "./variants.ts";

/** The materials that statues and gates name. */
export const STONEWORK = {
  statue: ["#fff4c0", "#f4cc60", "#d89c38", "#683818"],
  stone: ["#f0ece8", "#c8c4cc", "#9894a8", "#545068"],
  gate: ["#fff0b0", "#fcc848", "#e06040", "#682838"],
} satisfies Record<string, Ramp>;

/** The creature on a statue, which stands `lift` high with its feet at `south`. */
export function figure(south: number, lift: number): Furniture["parts"][number] {
  return { shape: "slab", art: [0, 0, 16, 17], paint: "statue", depth: 2, lean: 0.5, south, lift };
}

/** The statue of the towers and offices, whose plinth is one tile high. */
export const shortStatue: ThingSource = {
  name: "statue",
  match: pattern("27 2f", "37 3f", "3d 3e"),
  paints: [painted("stone"), painted("statue", [3, 18, 10, 4])],
  parts: [
    brick("stone", [0, 1, 0], [16, 23, 2], { edge: 2 }),
    brick("stone", [1, 6, 2], [14, 16, 7], { edge: 2, front: [1, 17, 14, 6] }),
    figure(19, 9),
  ],
};

/** A cell-wide leaf of a gate that scripts open. */
export function gateLeaf(front: Crop = [0, 4, 16, 12]): Furniture {
  return {
    name: "gate",
    paints: [painted("gate")],
    parts: [brick("gate", [0, 6, 0], [16, 6, 12], { edge: 2, front })],
  };
}

/** Width, height, facets, and how far east of its cell's west side each lies. */
const BOULDERS = [[16, 13, 6, 0], [15, 10, 5, 1], [15, 11, 5, 0], [16, 14, 6, 0]];

export const boulder = {
  name: "boulder",
  ...varied(BOULDERS.map(([width, height, sides, west]) => [
    { shape: "round", width, height, sides, west, south: 16, profile: [0.9, 1, 0.85, 0.45] },
  ])),
};

/** The middles of each heap's stones, from the largest, as [east, south]. */
const HEAPS = [
  [[5, 6], [11, 10], [5, 13]],
  [[10, 9], [4, 5], [3, 13]],
  [[7, 10], [12, 4], [3, 3]],
  [[10, 5], [5, 11], [13, 13]],
  [[6, 9], [12, 12], [11, 3]],
  [[9, 6], [10, 13], [3, 10]],
  [[10, 10], [4, 9], [8, 3]],
  [[5, 6], [12, 6], [9, 13]],
];
const STONES = [
  { radius: 6.5, height: 11, shoulder: 0.65, sides: 5 },
  { radius: 5, height: 7, shoulder: 0.6, sides: 4 },
  { radius: 3.5, height: 5, sides: 4 },
];

function heap(places: number[][]): Parts {
  return places.map(([x, z], n) => (
    {
      shape: "spike",
      paint: "rubble",
      at: [x, z, 0],
      lean: [(x - 8) / 3, (z - 8) / 3],
      ...STONES[n],
    }
  ));
}

/** A heap of three broken stones, in the material "rubble". */
export const rubble = { name: "rubble", ...varied(HEAPS.map(heap)) };
