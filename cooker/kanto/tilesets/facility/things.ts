import type { ThingSource } from "../../../../schema/look/mod.ts";
import { rubble, shortStatue, stairsDown, stairsUp } from "../../stonework.ts";
import { SILPH_UPSTAIRS } from "./colours.ts";

export const FLOOR = 0x01;
export const COUNTER_HEIGHT = 9;

/** The rows that machines and counters are pictured with. */
const BACK_EDGE = [0x0d, 0x0e];
const TOP = [0x1d, 0x1e];
const REELS = [0x4a, 0x4b];
const PLINTH = [0x4c, 0x4d];

const MACHINE_HEIGHT = 16;

const casing = { shape: "brick", paint: "machine", edge: 2 } as const;

function tapeDrive(...top: number[][]): ThingSource {
  const depth = 8 * top.length + 14;
  return {
    name: "tape drive",
    match: [...top, REELS, PLINTH],
    paints: [{ art: [0, 0, 0, 0], paint: "machine" }, { art: [2, -14, 12, 5], paint: "reels" }],
    parts: [
      { ...casing, at: [0, 0, 0], size: [16, depth, MACHINE_HEIGHT], front: [0, -16, 0, 0] },
      { ...casing, shade: 2, edge: 3, at: [3, depth - 10, MACHINE_HEIGHT], size: [10, 5, 1] },
      { ...casing, paint: "reels", edge: 1, at: [3, depth - 4, MACHINE_HEIGHT], size: [3, 2, 1] },
    ],
  };
}

/** A machine in a north-south row, whose front the next one hides. */
function cabinet(...top: number[][]): ThingSource {
  const size: [number, number, number] = [16, 8 * top.length, MACHINE_HEIGHT];
  return {
    name: "cabinet",
    match: top,
    parts: [{ ...casing, at: [0, 0, 0], size }],
  };
}

/** The arm of a counter that runs north from its corner. */
function counterArm(length: number): ThingSource {
  return {
    name: "counter",
    match: [BACK_EDGE, ...Array<number[]>(length).fill(TOP), [0x12, 0x12]],
    paints: [{ art: [0, 0, 0, -8], paint: "tabletop" }],
    parts: [{ shape: "box", front: 8, height: COUNTER_HEIGHT, depth: 8 * length + 16 }],
  };
}

const furniture: ThingSource[] = [
  counterArm(4),
  counterArm(5),
  tapeDrive(BACK_EDGE),
  tapeDrive(BACK_EDGE, TOP),
  cabinet(BACK_EDGE, TOP),
  cabinet(BACK_EDGE),
  {
    name: "table",
    match: { topLeft: [0x0d], topRight: [0x0e], bottomLeft: [0x44] },
    seat: 8,
    paints: [{ art: [0, 0, 0, 0], paint: "wood" }, { art: [0, 0, 0, -8], paint: "tabletop" }],
    parts: [{ shape: "box", front: 8, legs: true, outline: 2 }],
  },
  {
    name: "bed",
    match: [[0x28, 0x29], [0x38, 0x39], [0x38, 0x39], [0x19, 0x1a]],
    seat: 6,
    parts: [
      { shape: "brick", paint: "wood", shade: 2, edge: 1, at: [0, 1, 0], size: [16, 2, 11] },
      { shape: "brick", paint: "linen", shade: 1, at: [1, 3, 0], size: [14, 10, 5] },
      { shape: "brick", paint: "linen", shade: 0, at: [3, 5, 5], size: [10, 5, 2] },
      { shape: "brick", paint: "quilt", shade: 0, edge: 1, at: [0, 12, 0], size: [16, 17, 6] },
      { shape: "brick", paint: "wood", shade: 2, edge: 1, at: [0, 29, 0], size: [16, 2, 8] },
    ],
  },
  {
    name: "crate",
    match: [[0x09, 0x0a], [0x19, 0x1a]],
    parts: [{ shape: "box", paint: "crate", front: 5, height: 9, depth: 16 }],
  },
  {
    name: "potted palm",
    match: [[0x05, 0x06], [0x15, 0x16], [0x07, 0x0f], [0x17, 0x1f]],
    parts: [
      {
        shape: "round",
        art: [2, 20, 12, 11],
        paint: "pot",
        outline: 2,
        height: 7,
        profile: [0.7, 1],
        south: 28,
      },
      {
        shape: "slab",
        art: [0, 0, 16, 20],
        paint: "leaves",
        outline: 2,
        depth: 3,
        lean: 0.35,
        south: 24,
        lift: 6,
      },
    ],
  },
  shortStatue(FLOOR),
  rubble([[0x53, 0x54], [0x36, 0x26]]),
];

const doorways: ThingSource[] = [
  {
    name: "lift door",
    match: [[0x56, 0x56], [0x58, 0x58]],
    paints: [{ art: [0, 0, 0, 0], paint: "steel" }],
    parts: [
      { shape: "brick", paint: "steel", front: [0, 0, 0, 0], at: [0, 0, 0], size: [16, 2, 16] },
      { shape: "brick", paint: "steel", edge: 2, at: [0, 2, 0], size: [16, 14, 1] },
    ],
    seat: 1,
  },
  {
    name: "stairs in a wall",
    match: [[0x5a, 0x5b], [0x43, 0x34]],
    seat: 5,
    parts: [{ shape: "stairs", paint: "stairs", rises: "up", height: 12 }],
  },
  stairsDown([[0x0b, 0x0c], [0x1b, 0x1c]]),
  {
    name: "shutter",
    match: [[0x08, 0x08], [0x18, 0x18]],
    parts: [{
      shape: "box",
      art: [0, 2, 16, 12],
      paint: "gate",
      front: 9,
      height: 14,
      depth: 6,
      south: 12,
    }],
  },
  {
    name: "shutter seen from its end",
    match: [[0x24, 0x25], [0x24, 0x25]],
    paints: [{ art: [0, 0, 0, 0], paint: "gate" }],
    parts: [{
      shape: "brick",
      paint: "gate",
      shade: 2,
      top: [5, 0, 6, 16],
      at: [5, 0, 0],
      size: [6, 16, 14],
    }],
  },
  {
    name: "warp pad",
    match: [[0x21, 0x31], [0x20, 0x30]],
    maps: [...SILPH_UPSTAIRS, "SILPH_CO_1F", "SAFFRON_GYM"],
    seat: 2,
    paints: [{ art: [0, 0, 0, 0], paint: "pad" }],
    parts: [{
      shape: "brick",
      paint: "pad",
      shade: 2,
      top: [0, 0, 0, 0],
      at: [0, 0, 0],
      size: [16, 16, 2],
    }],
  },
];

export const things: ThingSource[] = [
  ...[...furniture, ...doorways].map((thing) => ({ ...thing, under: [[FLOOR]] })),
  // One flight stands on the mansion's carpet.
  stairsUp([[0x03, 0x04], [0x13, 0x4e]]),
];
