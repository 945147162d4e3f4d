/**
 * Furniture that many tilesets draw alike. Each is all of a thing but its `match` and `under`, and
 * is painted in the materials of `FURNISHINGS`.
 */

import type { ThingSource } from "../../../schema/look/mod.ts";
import type { Crop } from "../../../schema/look/thing.ts";

export type Furniture = Omit<ThingSource, "match">;
type Part = ThingSource["parts"][number];
type Brick = Extract<Part, { shape: "brick" }>;
type Finish = Pick<Brick, "shade" | "top" | "front" | "back" | "sides" | "edge" | "alternate">;

export const ALL: Crop = [0, 0, 0, 0];
export const TABLE_HEIGHT = 8;

/** `at` is west, north and lift; `size` is width, depth and height. */
export function brick(paint: string, at: Brick["at"], size: Brick["size"], finish?: Finish): Part {
  return { shape: "brick", paint, at, size, ...finish };
}

export const painted = (paint: string, art: Crop = ALL) => ({ art, paint });

/** A round part about the point `x`, `z`, which wears the whole of `art`. */
export function turned(
  art: Crop,
  [x, z, lift]: Brick["at"],
  [width, height]: [number, number],
  profile: number[],
  paint?: string,
): Part {
  const place = { west: x - width / 2, south: z + width / 2, lift };
  return { shape: "round", art, outline: 0, peel: false, ...place, width, height, profile, paint };
}

/** Legs at the corners of a rectangle of floor. */
export function legs(paint: string, [west, north, width, depth]: Crop, height: number): Part[] {
  return [west, west + width - 2].flatMap((x) =>
    [north, north + depth - 2].map((z) => brick(paint, [x, z, 0], [2, 2, height], { shade: 2 }))
  );
}

/** A table over a rectangle of floor, whose top is plain unless it wears `top`. */
export function table([west, north, width, depth]: Crop, top?: Crop, paint = "wood"): Part[] {
  return [
    ...legs(paint, [west + 1, north + 1, width - 2, depth - 2], TABLE_HEIGHT - 2),
    brick(paint, [west, north, TABLE_HEIGHT - 2], [width, depth, 2], { top, edge: 0 }),
  ];
}

export const stool: Furniture = {
  name: "stool",
  seat: 5,
  parts: [
    ...legs("wood", [3, 4, 10, 9], 3),
    brick("cushion", [2.5, 3.5, 3], [11, 10, 2], { edge: 0 }),
  ],
};

/** Two tiles by four, from `top`: a lid and three shelves, of which `shelves` hold books. */
export function bookcase(shelves: number, top = 0): Furniture {
  const colours = ["redBooks", "blueBooks", "greenBooks"];
  const books = colours.slice(0, shelves).flatMap((_, shelf) =>
    [0, 1].map((half) =>
      painted(colours[(shelf + half) % 3], [2 + 6 * half, top + 10 + 8 * shelf, 6, 4])
    )
  );
  return {
    name: "bookcase",
    paints: [painted("wood"), ...books],
    parts: [
      brick("wood", [0, top + 17, 0], [16, 13, 23], { shade: 2, front: [0, top + 9, 16, 23] }),
      brick("wood", [0, top + 16, 23], [16, 15, 2], { edge: 0 }),
    ],
  };
}

/** Two whorls of leaves that spring from a point. */
export function palmCrown([x, z, lift]: Brick["at"]): Part[] {
  const whorl = { shape: "fronds", paint: "leaves" } as const;
  return [
    { ...whorl, at: [x, z, lift], count: 6, reach: 9, rise: 3, turn: 0.5 },
    { ...whorl, at: [x, z, lift + 1], count: 4, reach: 6, rise: 6 },
  ];
}

/** Two tiles by four, from `left` and `top` in its rectangle. */
export function pottedPalm(left = 0, top = 0): Furniture {
  const [x, z] = [left + 8, top + 24];
  return {
    name: "potted palm",
    parts: [
      brick("pot", [x - 3.5, z - 3.5, 0], [7, 7, 4], { shade: 2 }),
      brick("pot", [x - 4.5, z - 4.5, 4], [9, 9, 2]),
      brick("walnut", [x - 3, z - 3, 5.25], [6, 6, 1], { shade: 3 }),
      brick("walnut", [x - 1, z - 1, 6], [2, 2, 9], { shade: 0 }),
      ...palmCrown([x, z, 14]),
    ],
  };
}

/** A monitor and keyboard on a desk from `north`. The art is two tiles by three. */
export function computer(north: number): Furniture {
  return {
    name: "computer",
    paints: [painted("steel"), painted("screen", [4, 5, 8, 5]), painted("linen", [3, 17, 10, 4])],
    parts: [
      brick("steel", [0, north, 0], [16, 15, 7], { shade: 2, edge: 1 }),
      brick("steel", [2, north + 1, 7], [12, 8, 11], { shade: 0, front: [2, 3, 12, 11] }),
      brick("linen", [3, north + 10, 7], [10, 4, 1], { top: [3, 17, 10, 4] }),
    ],
  };
}

/** Art hung on a back wall two tiles deep, with its top `drop` below the wall's. */
export function hung(art: Crop, frame: string, drop = 3): Part {
  const [left, , width, height] = art;
  return brick(frame, [left, 16, -drop - height], [width, 1, height], { front: art });
}

/** A window of four panes with a sill, on two tiles of back wall. */
export const casement: Part[] = [
  brick("linen", [1, 15.5, -16], [14, 1, 13], { shade: 0 }),
  ...[2, 8.5].flatMap((x) => [
    brick("glass", [x, 15.75, -9], [5, 1, 5], { shade: 2 }),
    brick("glass", [x, 15.75, -15], [5, 1, 5]),
  ]),
  brick("wood", [0, 16, -17], [16, 3, 1]),
  ...[-1, 14].map((x) => brick("cushion", [x, 16, -14], [3, 2, 12])),
];

/** A cell of back wall that people walk into: an alcove with a door, plain or wearing `art`. */
export function doorway(paint: string, art?: Crop) {
  const parts = [
    brick(paint, [0, 0, 0], [16, 1, 20], { shade: 3, front: art }),
    ...[-1, 15].map((x) => brick(paint, [x, 15, 0], [2, 2, 24])),
    brick(paint, [0, 0, 20], [16, 3, 4]),
  ];
  return { inWall: true, parts };
}

const TREADS = [0, 1, 2, 3];

/** The opening in the ceiling over a cell that leads up. */
export const hatch = (paint: string): Part[] => [
  brick(paint, [0, 0, -2], [16, 16, 2], { shade: 1 }),
  brick(paint, [1.5, 1.5, -2.5], [13, 13, 1], { shade: 3 }),
];

/** One cell that climbs to the east. */
export const stairsUp: Furniture = {
  name: "stairs up",
  overhead: hatch("walnut"),
  seat: 9,
  parts: TREADS.flatMap((step) => [
    brick("walnut", [4 * step, 1, 0], [4, 14, 2 + 3 * step]),
    brick("wood", [4 * step - 0.5, 0.5, 2 + 3 * step], [4, 15, 1], { shade: 0, edge: 1 }),
    brick("walnut", [4 * step + 1, 0.5, 3 + 3 * step], [1, 1, 4]),
    brick("walnut", [4 * step, 0.5, 7 + 3 * step], [4, 1, 1]),
  ]),
};

/** One cell that descends to the east, into the dark, with a rail behind it. */
export const stairsDown: Furniture = {
  name: "stairs down",
  pit: 12,
  seat: 9,
  parts: [
    ...TREADS.map((step) =>
      brick("wood", [4 * step, 0, 0], [4, 16, 10 - 3 * step], { shade: step })
    ),
    brick("walnut", [0, -0.5, 0], [16, 1, 13], { shade: 3 }),
    brick("walnut", [15.25, 0, 0], [1, 16, 13], { shade: 3 }),
    ...[0, 5, 10, 15].map((x) => brick("walnut", [x, 0, 13], [1, 1, 5])),
    brick("walnut", [0, -0.5, 18], [16, 2, 1], { shade: 0 }),
  ],
};

/** An open-framed display case, `width` by four tiles, with the art's `label` on its front. */
export function showcase(width: number, label: Crop): Part[] {
  const rail = (at: Brick["at"], size: Brick["size"]) => brick("glass", at, size, { shade: 0 });
  return [
    brick("walnut", [0, 4, 0], [width, 26, TABLE_HEIGHT], { edge: 0 }),
    brick("velvet", [2, 6, TABLE_HEIGHT - 0.5], [width - 4, 22, 1]),
    brick("linen", [label[0], 30, 0.5], [label[2], 1, label[3]], { front: label }),
    ...[1, width - 2].flatMap((x) => [
      ...[5, 28].map((z) => rail([x, z, TABLE_HEIGHT], [1, 1, 8])),
      rail([x, 5, 16], [1, 24, 1]),
    ]),
    rail([2, 5, 16], [width - 4, 1, 1]),
  ];
}
