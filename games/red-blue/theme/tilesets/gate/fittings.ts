/** The furniture and the ways out of a gatehouse. */

import type { ThingSource } from "../../../../../schema/look/mod.ts";
import {
  bookcase,
  brick,
  doorway,
  painted,
  pottedPalm,
  stairsDown,
  stairsUp,
  stool,
} from "../../furniture.ts";
import { pattern } from "../../pattern.ts";
import { againstWall, ANY_FLOOR, onFloor } from "./tiles.ts";

const PALM = ["05 06", "15 16", "25 26", "35 36"];
/** What lies beside each row of a palm that is drawn over the back wall. */
const BESIDE_PALM = ["00", "00", "--", "--"];
const SIDE_CARPET = ["5e 5e", "38 38", "38 38", "5e 5e"];
const NORTH_CARPET = "37 38 38 37";

/** A carpet from `west`, and an open door in the wall whose face is at `wall`. */
function sideExit(rows: string[], west: number, wall: number): ThingSource {
  const outwards = wall === 0 ? -1 : 1;
  return {
    name: "side door",
    match: pattern(...rows),
    ...onFloor,
    parts: [
      brick("carpet", [west, 0, -0.75], [16, 32, 1], { top: [west, 0, 16, 32] }),
      brick("daylight", [wall - 0.5, 2, 0], [1, 28, 20]),
      brick("daylight", [wall - 0.5 - outwards / 4, 2, 0], [1, 28, 5], { shade: 2 }),
      ...[0, 30].map((z) => brick("wood", [wall - 1.5, z, 0], [3, 2, 20])),
      brick("wood", [wall - 1.5, 0, 20], [3, 32, 2]),
    ],
  };
}

const northExit: ThingSource = {
  name: "north door",
  match: pattern(NORTH_CARPET, NORTH_CARPET, `${ANY_FLOOR} -- -- --`),
  ...onFloor,
  parts: [
    brick("carpet", [0, 0, -0.75], [32, 16, 1], { top: [0, 0, 32, 16] }),
    brick("daylight", [2, -0.5, 0], [28, 1, 20]),
    brick("daylight", [2, -0.25, 0], [28, 1, 5], { shade: 2 }),
    ...[0, 30].map((x) => brick("wood", [x, 0, 0], [2, 2, 20])),
    brick("wood", [0, 0, 20], [32, 2, 2]),
  ],
};

function statue(rows: string[], top: number): Omit<ThingSource, "under"> {
  return {
    name: "statue",
    match: pattern(...rows, "0e 0f", "1e 1f", "32 33"),
    paints: [painted("stone")],
    parts: [
      brick("masonry", [0, top + 9, 0], [16, 14, 7], { shade: 2, edge: 1 }),
      { shape: "slab", art: [0, top, 16, 16], depth: 2, south: top + 21, lift: 7, lean: 0.5 },
    ],
  };
}

const binoculars: ThingSource = {
  name: "binoculars",
  match: pattern("24 24", "34 34", "39 39"),
  ...onFloor,
  paints: [painted("cushion")],
  parts: [
    brick("steel", [4, 6, 0], [8, 8, 1], { shade: 2 }),
    brick("steel", [7, 9, 1], [2, 2, 8], { shade: 2 }),
    brick("steel", [6, 7, 9], [4, 5, 3], { shade: 3 }),
    ...[1, 9].flatMap((x) => [
      brick("cushion", [x, 2, 9], [6, 10, 5], { edge: 2 }),
      brick("steel", [x + 1, 12, 10], [4, 3, 3], { shade: 3 }),
      brick("glass", [x + 2, 14.25, 10.5], [2, 1, 2]),
    ]),
  ],
};

export const fittings: ThingSource[] = [
  sideExit(SIDE_CARPET.map((row) => `${row} ${ANY_FLOOR}`), 0, 0),
  sideExit(SIDE_CARPET.map((row) => `${ANY_FLOOR} ${row}`), 8, 24),
  northExit,
  {
    name: "door",
    match: pattern("2b 29", "3b 2a"),
    ...onFloor,
    paints: [painted("wood"), painted("glass", [3, 3, 10, 4])],
    parts: doorway("wood", [0, 0, 16, 16]),
  },
  { ...statue(["00 00"], 8), ...againstWall },
  { ...statue([], 0), ...onFloor },
  binoculars,
  {
    name: "low wall",
    match: pattern("20 21", "32 33"),
    ...onFloor,
    paints: [painted("masonry")],
    parts: [
      brick("masonry", [0, 0, 0], [16, 16, 10], { shade: 2, front: [0, 8, 16, 8], edge: 1 }),
      brick("inlay", [3, 3, 10], [10, 10, 1], { edge: 2 }),
    ],
  },
  { ...bookcase(3), match: pattern("07 08", "22 23", "22 23", "22 23"), ...againstWall },
  {
    ...pottedPalm(8),
    match: pattern(...PALM.map((row, y) => `${BESIDE_PALM[y]} ${row}`)),
    ...againstWall,
  },
  {
    ...pottedPalm(),
    match: pattern(...PALM.map((row, y) => `${row} ${BESIDE_PALM[y]}`)),
    ...againstWall,
  },
  { ...pottedPalm(), match: pattern(...PALM), ...onFloor },
  { ...stool, match: pattern("02 03", "12 13"), ...onFloor },
  { ...stairsUp, match: pattern("0c 0d", "1c 1d"), ...onFloor },
  { ...stairsDown, match: pattern("0a 0b", "1a 1b"), ...onFloor },
];
