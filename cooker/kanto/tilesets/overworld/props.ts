import type { ThingSource } from "../../../../schema/look/mod.ts";
import { caveMouth, signpost, trees } from "../../outdoors.ts";
import { BOLLARD, CAVE_MOUTH, LAWN, PATH, PICKET, SAPLING, SIGN, TREE } from "./tiles.ts";

export const props: ThingSource[] = [
  ...trees(TREE, LAWN),
  signpost(SIGN),
  caveMouth(CAVE_MOUTH, PATH),
  {
    name: "sapling",
    match: SAPLING,
    under: [[LAWN]],
    paints: [{ art: [4, 10, 8, 6], paint: "wood" }],
    parts: [{ shape: "slab", outline: 2, depth: 2, south: 13, lean: 0.45 }],
  },
  {
    name: "boulder",
    match: BOLLARD,
    afloat: true,
    parts: [{
      shape: "round",
      width: 14,
      height: 11,
      profile: [0.95, 1, 0.85, 0.5],
      coarse: [1, 0.85, 0],
    }],
  },
  {
    name: "picket",
    match: PICKET,
    parts: [
      { shape: "brick", paint: "picket", shade: 0, at: [2, 9, 0], size: [4, 2, 9] },
      { shape: "brick", paint: "wood", shade: 2, at: [0, 7, 4], size: [8, 2, 3] },
    ],
  },
];
