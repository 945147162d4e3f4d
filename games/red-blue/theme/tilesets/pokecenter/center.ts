/** The furniture of a Pokémon Center. */

import type { ThingSource } from "../../../../../schema/look/mod.ts";
import { brick, computer, doorway, hung, painted, pottedPalm } from "../../furniture.ts";
import { pattern } from "../../pattern.ts";
import { againstWall, onFloor, onWall } from "./tiles.ts";

const COUNTER_FRONT = "18|19 18|19";

const counterParts = [
  brick("accent", [0, 3, 0], [16, 12, 6], { shade: 2, front: [0, 10, 16, 6] }),
  brick("linen", [0, 2, 6], [16, 14, 2], { shade: 0 }),
  brick("accent", [0, 12, 7.25], [16, 2, 1]),
];

function counter(name: string, top: string, ...goods: ThingSource["parts"]): ThingSource {
  const parts = [...counterParts, ...goods];
  return {
    name,
    match: pattern(top, COUNTER_FRONT),
    ...onFloor,
    seat: 8,
    paints: [painted("accent")],
    parts,
  };
}

const healingMachine = (alternate?: Record<string, string>): ThingSource => ({
  name: "healing machine",
  match: pattern("28 3a 3b 28", "28 4a 4b 28", "48 4c 4d 07|49", "48 06 16 0d|49"),
  ...againstWall,
  paints: [painted("steel"), painted("monitor", [12, 6, 8, 8]), painted("tray", [8, 16, 16, 16])],
  parts: [
    brick("steel", [9, 16, 9], [14, 3, 13], {
      shade: 0,
      front: [9, 2, 14, 13],
      alternate,
    }),
    brick("steel", [8, 16, 0], [16, 16, 10], { top: [8, 16, 16, 16] }),
    ...[2, 24].flatMap((x) => [
      brick("steel", [x, 18, 0], [6, 13, 8], { edge: 0 }),
      brick("accent", [x + 2, 20, 8], [2, 9, 1], { shade: 2 }),
    ]),
    ...[12, 17].flatMap((x) => [20, 23.5, 27].map((z) => brick("glass", [x, z, 9.5], [3, 2, 1]))),
  ],
});

const sofa: ThingSource = {
  name: "man on a sofa",
  match: pattern("24 25 39", "34 35 3c", "26 27 --", "2a 2b --"),
  ...onFloor,
  paints: [painted("face"), painted("shirt", [5, 11, 12, 5])],
  parts: [
    brick("sofa", [0, 2, 0], [4, 29, 12], { shade: 2, edge: 1 }),
    ...[4, 17].map((z) => brick("sofa", [4, z, 0], [11, 12, 5], { edge: 0 })),
    ...[2, 29].map((z) => brick("sofa", [4, z, 0], [11, 2, 7], { shade: 2 })),
    { shape: "slab", art: [6, 0, 11, 15], west: 5, south: 15, lift: 5, lean: 0.6 },
  ],
};

const PALM = ["20 21", "30 31", "22 23", "32 33"];

export const centerThings: ThingSource[] = [
  {
    name: "low back of the lobby's wall",
    match: pattern("5a 5b", "14|28 28"),
    ...onFloor,
    parts: [
      brick("accent", [0, 1, 0], [16, 15, 10], { shade: 2 }),
      brick("linen", [0, 0, 10], [16, 16, 2], { shade: 0, edge: 1 }),
    ],
  },
  // The one at the link club's desk is never switched on.
  { ...healingMachine(), within: [[6, 0, 2, 2], [10, 4, 2, 2]] },
  healingMachine({ monitor: "monitorOn" }),
  {
    name: "poster",
    match: pattern("02 03", "12 13"),
    ...onWall,
    paints: [painted("poster")],
    parts: [
      brick("accent", [0, 15.5, -17], [16, 1, 16], { shade: 2 }),
      hung([1, 1, 14, 14], "linen", 2),
    ],
  },
  { name: "doorway", match: pattern("5c 5d", "5e 5f"), ...onFloor, ...doorway("steel") },
  {
    name: "partition",
    match: pattern("10 29", "10 29", "10 29", "10 29"),
    ...againstWall,
    parts: [
      brick("paper", [2, 16, 0], [12, 17, 14], { shade: 2 }),
      brick("accent", [1, 16, 14], [14, 17, 1], { shade: 0, edge: 1 }),
    ],
  },
  {
    name: "pillar",
    match: pattern("04 05", "14 15"),
    ...onFloor,
    parts: [
      brick("accent", [0, 1, 0], [16, 15, 6], { shade: 2 }),
      brick("paper", [1, 1, 6], [14, 14, 10], { shade: 0 }),
      brick("accent", [0, 0, 16], [16, 16, 2], { shade: 2, edge: 1 }),
      { shape: "fronds", paint: "leaves", at: [8, 8, 18], count: 7, reach: 7, rise: 4 },
      brick("walnut", [4, 4, 17.25], [8, 8, 1], { shade: 3 }),
    ],
  },
  counter("counter", "08|38 08"),
  counter(
    "counter with a bell",
    "08 0a",
    brick("brass", [6, 5, 8], [4, 4, 1], { shade: 2 }),
    brick("brass", [7, 6, 9], [2, 2, 2]),
  ),
  counter("counter's end", "5a 5b", brick("glass", [2, 4, 8], [12, 7, 1], { edge: 2 })),
  sofa,
  { ...computer(2), match: pattern("42 46", "52 56", "09 58"), ...onFloor },
  {
    name: "palms by the wall",
    match: pattern("28 20 21 20 21", "28 30 31 30 31", "-- 22 23 22 23", "-- 32 33 32 33"),
    ...againstWall,
    parts: [...pottedPalm(8).parts, ...pottedPalm(24).parts],
  },
  { ...pottedPalm(), match: pattern(...PALM), ...onFloor },
];
