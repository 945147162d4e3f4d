/** Statues, gates, rocks and stairs that the gyms, caves and towers picture alike. */

import type { Ramp, ThingSource } from "../../schema/look/mod.ts";
import type { Crop } from "../../schema/look/thing.ts";

type Match = ThingSource["match"];
type Parts = ThingSource["parts"];

export const GOLD: Ramp = ["#fff4c0", "#f4cc60", "#d89c38", "#683818"];
export const GRANITE: Ramp = ["#f0ece8", "#c8c4cc", "#9894a8", "#545068"];
export const STEEL: Ramp = ["#f0f8fc", "#b8c8dc", "#7c90b0", "#3c4868"];
export const BARRIER: Ramp = ["#fff0b0", "#fcc848", "#e06040", "#682838"];

/** The tops of walls and what lies beyond them: a light `rim` round a `dark` mass. */
export function beyond(rim: string, dark: string): { cap: Ramp; sky: Ramp } {
  return { cap: [rim, dark, dark, dark], sky: [dark, dark, dark, dark] };
}

/** The gyms' creature, in the material "statue", standing `lift` high with its feet at `south`. */
export function figure(art: Crop, south: number, lift: number): Parts[number] {
  return { shape: "slab", art, paint: "statue", depth: 2, lean: 0.5, south, lift };
}

/** A cell-wide leaf of a gate that scripts open, in the material "gate". */
export function gateLeaf(match: Match, floor: number): ThingSource {
  return {
    name: "gate",
    match,
    under: [[floor]],
    parts: [{ shape: "box", paint: "gate", front: 12, height: 15, depth: 6, south: 13 }],
  };
}

export function boulder(match: Match): ThingSource {
  return {
    name: "boulder",
    match,
    parts: [{ shape: "round", width: 16, height: 13, profile: [0.9, 1, 0.85, 0.45], south: 16 }],
  };
}

/** A heap of three broken stones, in the material "rubble". */
export function rubble(match: Match): ThingSource {
  const stone = { shape: "box", paint: "rubble", front: 3 } as const;
  return {
    name: "rubble",
    match,
    parts: [
      { ...stone, art: [2, 4, 8, 7], west: 1, south: 10, depth: 9, height: 10 },
      { ...stone, art: [7, 6, 8, 7], west: 7, south: 13, depth: 9, height: 7 },
      { ...stone, art: [3, 5, 6, 6], west: 3, south: 15, depth: 5, height: 4 },
    ],
  };
}

/** The statue of the towers and offices, whose plinth is one tile high. */
export function shortStatue(floor: number): ThingSource {
  const stone = { shape: "brick", paint: "stone", edge: 2 } as const;
  return {
    name: "statue",
    match: [[0x27, 0x2f], [0x37, 0x3f], [0x3d, 0x3e]],
    under: [[floor]],
    paints: [{ art: [0, 16, 16, 8], paint: "stone" }, { art: [3, 18, 10, 4], paint: "statue" }],
    parts: [
      { ...stone, at: [0, 1, 0], size: [16, 23, 2] },
      { ...stone, at: [1, 6, 2], size: [14, 16, 7], front: [1, 17, 14, 6] },
      figure([0, 0, 16, 17], 19, 9),
    ],
  };
}

/** Four steps, in the material "stairs", that climb eastwards. */
export function stairsUp(match: Match): ThingSource {
  const tread = { shape: "brick", paint: "stairs", shade: 1, edge: 0 } as const;
  return {
    name: "stairs up",
    match,
    seat: 7,
    parts: [0, 1, 2, 3].map((n) => ({ ...tread, at: [4 * n, 1, 0], size: [4, 14, 3 * n + 3] })),
  };
}

/** A well in which four steps, each darker than the last, go down eastwards. */
export function stairsDown(match: Match): ThingSource {
  const tread = { shape: "brick", paint: "stairs" } as const;
  return {
    name: "stairs down",
    match,
    pit: 9,
    seat: 7,
    parts: [0, 1, 2, 3].map((n) => (
      { ...tread, shade: n, at: [4 * n, 0, 0], size: [4, 16, 7 - 2 * n] }
    )),
  };
}
