/** The Summer Beach House: sand by the door, and a deck with tables. */

import type { ThingSource, TilesetLookSource } from "../../../schema/look/mod.ts";
import {
  brick,
  computer,
  hung,
  painted,
  pottedPalm,
  stool,
  table,
  TABLE_HEIGHT,
} from "../../red-blue/theme/furniture.ts";
import { pattern } from "../../red-blue/theme/pattern.ts";
import {
  backWall,
  enclosure,
  filler,
  FURNISHINGS,
  HOMELY,
  shell,
  unused,
  wallThenFloor,
} from "../../red-blue/theme/room.ts";

const [WALL, DECK, SAND] = [0x00, 0x01, 0x11];
const MAT = [0x04, 0x14];
const SIDE = [WALL, WALL, WALL];
const SHELL = shell("#3c8c9c", "#1c4058");

/** It stands against the wall, and tapers at both ends. */
function surfboard(x: number, paint: string): ThingSource["parts"] {
  return [
    ...[[1, 0, 4, 3], [0, 3, 6, 12], [1, 15, 4, 4], [2, 19, 2, 2]].map((
      [east, lift, width, height],
    ) => brick(paint, [x + east, 16, lift - 24], [width, 1, height])),
    brick("linen", [x + 2.5, 16.25, -23], [1, 1, 18], { shade: 0 }),
  ];
}

const poster: ThingSource = {
  name: "poster",
  match: pattern("06 07", "16 17"),
  under: [[WALL]],
  paints: [painted("poster")],
  parts: [hung([1, 1, 14, 13], "linen")],
};

const things: ThingSource[] = [
  {
    ...poster,
    name: "poster and surfboards",
    match: pattern("06 07 00 00 00 00", "16 17 00 00 00 00"),
    within: [[3, 0, 3, 1]],
    parts: [...poster.parts, ...surfboard(26, "cushion"), ...surfboard(35, "brass")],
  },
  poster,
  {
    ...computer(16),
    name: "printer",
    match: pattern("40 41", "20 21", "42 43", "32 33"),
    under: wallThenFloor(WALL, [[DECK]]),
  },
  {
    name: "table with a bowl",
    match: pattern("26 27 27 29", "36 37 38 39", "2c 2a 2a 2b", "3c 3a 3a 3b"),
    under: [[DECK]],
    seat: TABLE_HEIGHT,
    parts: [
      ...table([1, 2, 30, 28], undefined, "painted"),
      brick("linen", [11, 11, TABLE_HEIGHT], [10, 10, 2], { shade: 0, edge: 1 }),
      brick("cushion", [13, 13, TABLE_HEIGHT + 2], [3, 3, 2]),
      brick("brass", [16, 15, TABLE_HEIGHT + 2], [3, 4, 2]),
    ],
  },
  { ...stool, match: pattern("02 03", "12 13"), under: [[DECK]] },
  { ...pottedPalm(), match: pattern("44 45", "08 09", "46 47", "18 19"), under: [[SAND]] },
];

export const beachHouse: TilesetLookSource = {
  materials: {
    ...FURNISHINGS,
    shell: SHELL,
    boards: ["#ffffff", "#f4fcf8", "#a4e0dc", "#58a8b0"],
    deck: ["#e4b884", "#cc9c68", "#b08454", "#805838"],
    sand: ["#fcecc0", "#ecd49c", "#d4b880", "#a88c5c"],
    mat: ["#fff8e0", "#fff0c0", "#f08058", "#b04838"],
    painted: ["#ffffff", "#68c4e4", "#4898c8", "#306c98"],
    poster: ["#fff8d8", "#58b8f0", "#3078d0", "#e85040"],
  },
  paints: { boards: [WALL], deck: [DECK], sand: [SAND], mat: MAT },
  ...enclosure(SHELL, SIDE, HOMELY),
  terrain: [
    { kind: "ground", tiles: [DECK], height: 1 },
    { kind: "ground", tiles: [SAND, ...MAT] },
    backWall([WALL], SIDE),
    filler(0x10, SIDE),
    unused([0x0a, 0x0b, 0x1a, 0x1b, 0x22, 0x23, 0x24, 0x25, 0x30, 0x31, 0x34, 0x35]),
    // Numbers past the end of the art.
    unused([0xaa, 0xab, 0xba, 0xbb]),
  ],
  things,
};
