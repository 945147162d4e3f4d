/** The fittings of a Mart. */

import type { ThingSource } from "../../../../../schema/look/mod.ts";
import { brick, painted } from "../../furniture.ts";
import { pattern } from "../../pattern.ts";
import { againstWall, onFloor } from "./tiles.ts";

const GOODS = ["redGoods", "goldGoods", "greenGoods", "violetGoods"];
const UPPER_SHELVES = ["40 41 41 43", "50 51 51 53"];

/** A colour for each tile of goods on the first `rows` shelves. */
function stock(rows: number) {
  return Array.from({ length: 4 * rows }, (_, index) => {
    const [x, y] = [index % 4, Math.floor(index / 4)];
    return painted(GOODS[(x + y) % 4], [8 * x, 8 * y, 8, 8]);
  });
}

/** A row of cartons along a shelf four tiles wide. */
function cartons(north: number, lift: number, first: number) {
  return [0, 1, 2, 3, 4].map((n) =>
    brick(GOODS[(first + n) % 4], [2 + 6 * n, north, lift], [4, 4, 3 + n % 2], {
      shade: 2,
      edge: 1,
    })
  );
}

export const martThings: ThingSource[] = [
  {
    name: "cooler",
    match: pattern("5a 5b", "2c 2d", "2e 2f", "3e 3f"),
    ...againstWall,
    paints: [
      painted("steel"),
      painted("glass", [2, 9, 12, 20]),
      painted("greenGoods", [3, 18, 8, 3]),
    ],
    parts: [
      brick("steel", [0, 16, 0], [16, 14, 23], { front: [0, 8, 16, 23] }),
      brick("accent", [0, 16, 23], [16, 15, 2], { edge: 2 }),
    ],
  },
  {
    name: "bargain bin",
    match: pattern("28 28", "4e 4f", "4c 4d", "17 1d"),
    ...againstWall,
    paints: [painted("tray"), painted("sale", [0, 8, 16, 8])],
    parts: [
      brick("sale", [0, 16, 14], [16, 3, 8], { front: [0, 8, 16, 8] }),
      brick("accent", [0, 16, 0], [16, 15, 8], { shade: 2, top: [0, 16, 16, 14] }),
      ...GOODS.map((paint, n) =>
        brick(paint, [3 + 6 * (n % 2), n < 2 ? 19 : 24, 8], [4, 4, n < 2 ? 4 : 2], {
          shade: 2,
          edge: 1,
        })
      ),
    ],
  },
  {
    name: "shelves",
    match: pattern(...UPPER_SHELVES, "44 45 45 47", "54 55 55 57"),
    ...onFloor,
    paints: stock(4),
    parts: [
      brick("linen", [0, 9, 0], [32, 10, 16], { edge: 2, front: [0, 0, 32, 16] }),
      brick("linen", [0, 19, 0], [32, 12, 8], { top: [0, 16, 32, 8], front: [0, 24, 32, 8] }),
      ...cartons(14, 16, 1),
    ],
  },
  {
    name: "shelves behind the till",
    match: pattern(...UPPER_SHELVES, "28 28 28 59", "28 28 10 29"),
    ...onFloor,
    paints: stock(2),
    parts: [
      brick("linen", [0, 9, 0], [32, 10, 16], { edge: 2, front: [0, 0, 32, 16] }),
      brick("accent", [0, 19, 0], [32, 13, 6], { shade: 2 }),
      brick("linen", [0, 19, 6], [32, 13, 2], { shade: 0 }),
      ...cartons(14, 16, 3),
    ],
  },
  {
    name: "till",
    match: pattern("0e 0f", "1e 1f", "10 29", "19 18"),
    ...onFloor,
    paints: [painted("steel"), painted("accent", [0, 24, 16, 8])],
    parts: [
      brick("accent", [0, 0, 0], [15, 31, 6], { shade: 2, front: [0, 26, 15, 6] }),
      brick("linen", [0, 0, 6], [16, 32, 2], { shade: 0 }),
      brick("accent", [0, 28, 7.25], [16, 2, 1]),
      brick("steel", [3, 5, 8], [11, 10, 3], { shade: 2, top: [2, 4, 11, 10] }),
      brick("steel", [10, 5, 11], [4, 8, 3], { shade: 2 }),
      brick("greenGoods", [10.5, 6, 13.25], [3, 6, 1]),
    ],
  },
];
