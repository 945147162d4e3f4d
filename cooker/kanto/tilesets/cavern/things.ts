import type { ThingSource } from "../../../../schema/look/mod.ts";
import { boulder, rubble } from "../../stonework.ts";
import { STONES_ON_SHELVES } from "./storeys.ts";

type Parts = ThingSource["parts"];

export const FLOOR = 0x20;
export const SHELF = 0x05;

const SHAFT_DEPTH = 11;
const RUNG_SPACING = 4;

/** It stands against the north side of its cell, behind whoever climbs it. */
function ladder(height: number): Parts {
  const wood = { shape: "brick", paint: "wood" } as const;
  const rungs = Array.from({ length: Math.floor(height / RUNG_SPACING) }, (_, n): Parts[number] => (
    { ...wood, shade: 0, at: [4, 2, 1 + n * RUNG_SPACING], size: [8, 1, 1] }
  ));
  return [
    { ...wood, at: [2, 1, 0], size: [2, 2, height] },
    { ...wood, at: [12, 1, 0], size: [2, 2, height] },
    ...rungs,
  ];
}

const depths = { shape: "brick", paint: "depths" } as const;

/** The lining of a shaft, which would otherwise be as bright as a cliff. */
const darkness: Parts = [
  { ...depths, shade: 3, at: [0, 0, 0], size: [16, 16, 1] },
  { ...depths, shade: 1, at: [0, 0, 1], size: [16, 1, SHAFT_DEPTH - 3] },
  { ...depths, shade: 1, at: [0, 1, 1], size: [1, 15, SHAFT_DEPTH - 3] },
  { ...depths, shade: 1, at: [15, 1, 1], size: [1, 15, SHAFT_DEPTH - 3] },
];

const shaft = { pit: SHAFT_DEPTH, seat: SHAFT_DEPTH - 1 };

const stones = [boulder([[0x02, 0x03], [0x12, 0x13]]), rubble([[0x0c, 0x0d], [0x1c, 0x1d]])];

export const things: ThingSource[] = [
  ...STONES_ON_SHELVES.flatMap((scope) =>
    stones.map((stone) => ({ ...stone, ...scope, under: [[SHELF]] }))
  ),
  ...stones.map((stone) => ({ ...stone, under: [[FLOOR]] })),
  { name: "ladder up", match: [[0x0a, 0x0b], [0x1a, 0x1b]], parts: ladder(24) },
  {
    name: "ladder down",
    match: [[0x08, 0x09], [0x18, 0x19]],
    ...shaft,
    parts: [...darkness, ...ladder(SHAFT_DEPTH + 3)],
  },
  {
    name: "hole",
    match: [[0x2f, 0x2f], [0x22, 0x22]],
    under: [[FLOOR]],
    ...shaft,
    parts: darkness,
  },
  {
    name: "sign",
    match: [[0x0e, 0x0f], [0x1e, 0x1f]],
    parts: [
      { shape: "brick", paint: "wood", shade: 2, at: [6, 9, 0], size: [4, 2, 6] },
      {
        shape: "slab",
        art: [0, 2, 16, 10],
        paint: "wood",
        outline: 0,
        lean: 0.4,
        south: 13,
        lift: 4,
      },
    ],
  },
  {
    name: "switch",
    match: [[0x2b, 0x2c], [0x2d, 0x2e]],
    under: [[FLOOR]],
    seat: 2,
    paints: [{ art: [0, 0, 0, 0], paint: "brass" }],
    parts: [
      { shape: "brick", paint: "brass", shade: 2, edge: 3, at: [1, 1, 0], size: [14, 14, 1] },
      { shape: "brick", paint: "brass", top: [3, 3, 10, 10], at: [3, 3, 1], size: [10, 10, 1] },
    ],
  },
];
