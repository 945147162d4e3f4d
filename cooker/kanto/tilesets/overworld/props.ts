import type { ThingSource } from "../../../../schema/look/mod.ts";
import { BOLLARD, CAVE_MOUTH, LAWN, PATH, PICKET, SAPLING, SIGN, TREE } from "./tiles.ts";

const CROWN = [0.55, 0.92, 1, 0.92, 0.68, 0.2];

/** One tree, on the cell whose corner is at a pixel. In a grove only its dome shows. */
function tree(left: number, top: number, height: number, coarse: number[]): ThingSource["parts"] {
  const art: [number, number, number, number] = [left, top, 16, 16];
  const trunk = {
    width: 5,
    height: 4,
    profile: [1, 1],
    coarse: [],
    west: left + 5.5,
    south: top + 10.5,
  };
  return [
    { shape: "round", art, outline: 2, width: 17, height, lift: 2, profile: CROWN, coarse },
    { shape: "round", art, outline: 2, paint: "wood", ...trunk },
  ];
}

const DOME = [1, 1, 0.88, 0];
const BALL = [0.55, 1, 0.9, 0];

export const props: ThingSource[] = [
  {
    name: "grove",
    match: [...TREE, ...TREE].map((row) => [...row, ...row]),
    under: [[LAWN]],
    parts: [
      ...tree(0, 0, 17, DOME),
      ...tree(16, 0, 20, DOME),
      ...tree(0, 16, 21, DOME),
      ...tree(16, 16, 18, DOME),
    ],
  },
  { name: "tree", match: TREE, under: [[LAWN]], parts: tree(0, 0, 18, BALL) },
  {
    name: "sapling",
    match: SAPLING,
    under: [[LAWN]],
    paints: [{ art: [4, 10, 8, 6], paint: "wood" }],
    parts: [{ shape: "slab", outline: 2, depth: 2, south: 13, lean: 0.45 }],
  },
  {
    name: "bollard",
    match: BOLLARD,
    afloat: true,
    parts: [{
      shape: "round",
      width: 13,
      height: 10,
      profile: [1, 1, 0.95, 0.6],
      coarse: [1, 0.85],
    }],
  },
  {
    name: "sign",
    match: SIGN,
    parts: [
      { shape: "slab", art: [0, 0, 16, 12], outline: 0, depth: 2, south: 13, lift: 3, lean: 0.6 },
      ...[2, 12].map((west) => (
        {
          shape: "box" as const,
          art: [13, 10, 2, 4] as [number, number, number, number],
          front: 3,
          west,
          south: 13,
        }
      )),
    ],
  },
  {
    name: "picket",
    match: PICKET,
    parts: [{ shape: "box", art: [2, 6, 4, 8], front: 6, height: 9, depth: 3, south: 11 }],
  },
  {
    name: "cave mouth",
    match: CAVE_MOUTH,
    under: [[PATH]],
    parts: [{ shape: "box", front: 16, depth: 4, south: 4, outline: 0 }],
  },
];
