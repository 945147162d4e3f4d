/** What the three outdoor tilesets have in common, so that they join without a change of scene. */

import type { Ramp, ThingSource, TilesetLookSource } from "../../schema/look/mod.ts";
import type { Crop } from "../../schema/look/thing.ts";
import { LEAVES, WATER, WOOD } from "./materials.ts";

export const OUTDOOR_MATERIALS = {
  path: ["#f4e4b0", "#dccc90", "#c0a870", "#8c7850"],
  lawn: ["#98d868", "#88cc5c", "#70b850", "#48904c"],
  tallGrass: ["#b4e868", "#6cc048", "#48a444", "#308044"],
  rock: ["#ecd0a4", "#d4ac7c", "#b08464", "#8c6850"],
  crag: ["#c4d484", "#b0c470", "#98ac64", "#84905c"],
  shore: ["#f4e8c4", "#e4d4a8", "#d4c094", "#bca480"],
  cave: ["#d4ac7c", "#ac8060", "#604444", "#20141c"],
  stone: ["#dcd8d0", "#c0bcbc", "#a4a0ac", "#78748c"],
  sign: ["#fcecc4", "#e4c088", "#b88450", "#845834"],
  leaves: LEAVES,
  wood: WOOD,
  water: WATER,
} satisfies Record<string, Ramp>;

const CROWN = [0.55, 0.92, 1, 0.92, 0.68, 0.2];
/** The coarsest crowns: of a tree that stands alone, and of one whose underside its grove hides. */
const BALL = [0.55, 1, 0.9, 0];
const DOME = [1, 1, 0.88, 0];

function treeAt(left: number, top: number, height: number, coarse: number[]): ThingSource["parts"] {
  const art: Crop = [left, top, 16, 16];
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

/** Trees a cell wide, alone and in groves of four whose heights differ. */
export function trees(tiles: number[][], ground: number): ThingSource[] {
  const grove = [[0, 0, 17], [16, 0, 20], [0, 16, 21], [16, 16, 18]];
  return [
    {
      name: "grove",
      match: [...tiles, ...tiles].map((row) => [...row, ...row]),
      under: [[ground]],
      parts: grove.flatMap(([left, top, height]) => treeAt(left, top, height, DOME)),
    },
    { name: "tree", match: tiles, under: [[ground]], parts: treeAt(0, 0, 18, BALL) },
  ];
}

/** A board on two posts, tipped back to be read from above. */
export function signpost(tiles: number[][]): ThingSource {
  const post = (west: number): ThingSource["parts"][number] => (
    { shape: "brick", paint: "sign", shade: 3, at: [west, 11, 0], size: [2, 2, 4] }
  );
  return {
    name: "sign",
    match: tiles,
    parts: [
      { shape: "slab", art: [0, 0, 16, 12], outline: 0, depth: 2, south: 13, lift: 3, lean: 0.6 },
      post(2),
      post(12),
    ],
  };
}

/** A dark opening at the back of a notch in a cliff. */
export function caveMouth(tiles: number[][], ground: number): ThingSource {
  const parts: ThingSource["parts"] = [{ shape: "box", front: 16, depth: 4, south: 4 }];
  return { name: "cave mouth", match: tiles, under: [[ground]], parts };
}

/** The tiles of a mountain: its top, the face that rises each way, and its corners. */
interface Mountain {
  readonly top: number;
  readonly up: number;
  readonly down: number;
  readonly left: number;
  readonly right: number;
  readonly corners: number[];
}

/** Terraces up to a plateau. A face with level ground on both sides is a ledge. */
export function mountain(tiles: Mountain): TilesetLookSource["terrain"] {
  const face = {
    kind: "step" as const,
    top: tiles.top,
    topPaint: "rock",
    side: [tiles.up],
    ridge: 4,
  };
  const ways = ["up", "down", "left", "right"] as const;
  return [
    { kind: "ground", tiles: [tiles.top], height: 24, tier: 18, side: [tiles.up] },
    ...ways.map((rises) => ({ ...face, tiles: [tiles[rises]], rises })),
    { ...face, tiles: tiles.corners },
  ];
}

/** The overworld's mountain, whose tiles the Plateau's tileset has too. */
export const KANTO_MOUNTAIN: Mountain = {
  top: 0x11,
  up: 0x37,
  down: 0x01,
  left: 0x24,
  right: 0x27,
  corners: [0x02, 0x13, 0x1e, 0x34, 0x35, 0x36],
};
