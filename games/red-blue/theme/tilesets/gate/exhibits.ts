/** What Pewter's museum shows. */

import type { ThingSource } from "../../../../../schema/look/mod.ts";
import { brick, hung, painted, showcase, TABLE_HEIGHT, turned } from "../../furniture.ts";
import { pattern } from "../../pattern.ts";
import { onFloor, onWall } from "./tiles.ts";

function display(name: string, pair: string, parts: ThingSource["parts"]): ThingSource {
  return {
    name,
    match: pattern(
      "27 28 28 28 28 28 28 19",
      `30 ${pair} 3a 3a ${pair} 2c|2f`,
      "31 3c 53 3f 3c 3c 3c 2c",
      "32 33 32 33 32 33 32 33",
    ),
    ...onFloor,
    paints: [painted("bone"), painted("linen", [16, 16, 16, 8])],
    parts: [...showcase(64, [17, 16, 14, 8]), ...parts],
  };
}

const shuttle: ThingSource = {
  name: "space shuttle",
  match: pattern(
    "40 41 42 43 44 45",
    "50 51 52 52 54 55",
    "56 57 58 59 5a 5b",
    "32 33 32 33 32 33",
  ),
  ...onFloor,
  parts: [
    brick("walnut", [0, 2, 0], [48, 29, 6], { edge: 0 }),
    brick("velvet", [2, 4, 5.5], [44, 25, 1]),
    brick("steel", [19, 15, 6], [4, 4, 4], { shade: 2 }),
    // The delta wing, in steps from its trailing edge.
    ...[26, 20, 14].map((span, n) =>
      brick("linen", [8 + 6 * n, 17 - span / 2, 10], [6, span, 1], { shade: 0, edge: 2 })
    ),
    brick("linen", [6, 13, 10], [31, 8, 6], { shade: 0 }),
    brick("cushion", [12, 20.25, 13], [18, 1, 1]),
    brick("velvet", [35, 13.5, 13], [4, 7, 2], { shade: 3 }),
    brick("linen", [37, 13.5, 10], [5, 7, 3], { shade: 0 }),
    brick("steel", [42, 15, 10], [3, 4, 2], { shade: 3 }),
    ...[13.5, 17.5].map((z) => brick("steel", [3, z, 11], [3, 3, 4], { shade: 3 })),
    ...[8, 6, 4].map((chord, n) => brick("linen", [6 - n, 16, 16 + 3 * n], [chord, 2, 3])),
  ],
};

export const exhibits: ThingSource[] = [
  display(
    "fossils",
    "46 47",
    [8, 40].map((x) => ({
      shape: "slab",
      art: [x, 8, 16, 8],
      outline: 2,
      depth: 5,
      lean: 0.6,
      south: 23,
      lift: TABLE_HEIGHT,
    })),
  ),
  display(
    "moon stones",
    "2e 2e",
    [11, 21, 43, 53].map((x) =>
      turned([10, 10, 5, 5], [x, 18, TABLE_HEIGHT], [8, 7], [0.7, 1, 0.4], "stone")
    ),
  ),
  shuttle,
  {
    name: "pedestal",
    match: pattern("4c 4d", "5c 5d"),
    ...onFloor,
    seat: 7,
    parts: [
      brick("stone", [3, 3, 0], [10, 11, 5]),
      brick("velvet", [1, 2, 5], [14, 13, 2], { edge: 0 }),
    ],
  },
  {
    name: "arrow sign",
    match: pattern("4e 4f"),
    ...onWall,
    paints: [painted("linen"), painted("mat", [3, 1, 10, 6])],
    parts: [hung([1, 0, 14, 8], "linen", 5)],
  },
];
