import type { ThingSource } from "../../../../schema/look/mod.ts";
import { boulder, figure, gateLeaf, stairsUp } from "../../stonework.ts";

export const BOARDS = 0x11;
export const LAWN = 0x2b;

const TABLE_HEIGHT = 7;
const TABLE_LEGS = [0x58, 0x59, 0x59, 0x5a];

/** Its legs are pictured on the cell to the south, where people walk, so it stands clear of that. */
function table(length: number): ThingSource {
  const row = (west: number, middle: number, east: number) => [
    west,
    ...Array<number>(length - 2).fill(middle),
    east,
  ];
  return {
    name: "table",
    match: [row(0x29, 0x3b, 0x2a), row(0x4e, 0x39, 0x4f), row(0x58, 0x59, 0x5a)],
    seat: TABLE_HEIGHT,
    parts: [
      { shape: "box", art: [1, 17, -1, 5], front: 5, depth: 14, south: 16, legs: true, outline: 2 },
      { shape: "box", art: [0, 0, 0, 18], paint: "tabletop", front: 2, south: 17, lift: 5 },
    ],
  };
}

const computerDesk: ThingSource = {
  name: "computer desk",
  match: [[0x5b, 0x5c, 0x5d, 0x5e], [0x36, 0x37, 0x55, 0x5f], TABLE_LEGS],
  paints: [{ art: [4, 5, 8, 3], paint: "screen" }],
  parts: [
    { shape: "box", art: [1, 17, -1, 5], front: 5, depth: 14, south: 16, legs: true, outline: 2 },
    { shape: "brick", paint: "tabletop", edge: 0, at: [0, 1, 5], size: [32, 16, 2] },
    { shape: "box", art: [2, 1, 12, 10], front: 8, height: 10, depth: 8, south: 10, lift: 7 },
    { shape: "box", art: [2, 11, 12, 5], front: 1, south: 16, lift: 7 },
    { shape: "box", art: [15, 5, 7, 10], paint: "books", front: 5, depth: 7, south: 12, lift: 7 },
    { shape: "box", art: [23, 5, 7, 8], paint: "paper", front: 1, south: 14, lift: 7 },
  ],
};

const statue: ThingSource = {
  name: "statue",
  match: [[0x02, 0x38], [0x12, 0x13], [0x22, 0x23], [0x32, 0x33]],
  under: [[BOARDS]],
  paints: [{ art: [4, 22, 8, 6], paint: "statue" }],
  parts: [
    { shape: "brick", paint: "stone", edge: 2, at: [0, 4, 0], size: [16, 28, 2] },
    { shape: "box", art: [1, 18, 14, 11], front: 8, depth: 16, south: 29, lift: 2 },
    figure([0, 0, 16, 17], 26, 10),
  ],
};

const drum = { shape: "round", outline: 0, sides: 8 } as const;

export const things: ThingSource[] = [
  statue,
  computerDesk,
  table(4),
  table(6),
  {
    name: "bookcase",
    match: [[0x29, 0x2a], [0x0d, 0x0e], [0x0d, 0x0e], [0x1d, 0x1e]],
    under: [[BOARDS]],
    paints: [
      { art: [2, 10, 12, 5], paint: "books" },
      { art: [2, 18, 12, 5], paint: "ledgers" },
    ],
    parts: [{ shape: "box", front: 24, depth: 13, south: 31 }],
  },
  {
    name: "bin",
    match: [[0x0b, 0x0c], [0x1b, 0x1c]],
    parts: [
      {
        ...drum,
        art: [5, 9, 5, 2],
        paint: "bin",
        width: 12,
        height: 10,
        profile: [0.8, 1],
        south: 14,
      },
      {
        ...drum,
        art: [5, 3, 5, 2],
        paint: "bin",
        width: 9,
        height: 0.5,
        profile: [1, 1],
        south: 12.5,
        lift: 10,
      },
    ],
  },
  boulder([[0x07, 0x08], [0x17, 0x18]]),
  {
    name: "topiary",
    match: [[0x2c, 0x2d], [0x2e, 0x2f]],
    under: [[LAWN]],
    parts: [{ shape: "round", outline: 2, width: 16, height: 15, profile: [0.6, 1, 0.95, 0.7, 0] }],
  },
  {
    name: "sapling",
    match: [[0x40, 0x41], [0x50, 0x51]],
    under: [[LAWN]],
    paints: [{ art: [0, 10, 16, 6], paint: "wood" }],
    parts: [{ shape: "slab", outline: 2, depth: 3, lean: 0.3, south: 13 }],
  },
  gateLeaf([[0x20, 0x21], [0x30, 0x31]], BOARDS),
  stairsUp([[0x48, 0x49], [0x4a, 0x4b]]),
];
