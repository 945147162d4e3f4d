/** Pokémon Tower and Agatha's room. */

import type { Look, ThingSource, TilesetLookSource } from "../../../schema/look/mod.ts";
import {
  BARRIER,
  beyond,
  gateLeaf,
  GRANITE,
  shortStatue,
  stairsDown,
  stairsUp,
} from "../stonework.ts";

const FLOOR = 0x01;
const FILLER = 0x11;
const PURIFIED = 0x22;
const COURSES = 0x3a;
const COUNTER_FRONT = 0x12;
const COUNTER_TOP = [0x02, 0x1d, 0x1e];
const PANELLING = [0x20, 0x30];

const WALL_HEIGHT = 16;
const COUNTER_HEIGHT = 9;

/** The tower's round wall is its own rim, so what lies beyond it is one colour. */
const night = beyond("#2c2044", "#2c2044");

const furnishings: ThingSource[] = [
  {
    name: "grave",
    match: [[0x05, 0x06], [0x15, 0x16]],
    parts: [
      { shape: "brick", paint: "stone", shade: 1, edge: 2, at: [1, 3, 0], size: [14, 12, 3] },
      {
        shape: "box",
        art: [3, 2, 10, 9],
        paint: "grave",
        front: 7,
        height: 10,
        depth: 4,
        south: 9,
        lift: 3,
      },
      { shape: "brick", paint: "flowers", edge: 2, at: [6, 11, 3], size: [4, 3, 1] },
    ],
  },
  {
    name: "wall block",
    match: [[0x09, 0x0a], [0x19, 0x1a]],
    parts: [{ shape: "box", paint: "masonry", front: 5, height: WALL_HEIGHT + 1, depth: 16 }],
  },
  shortStatue(FLOOR),
  gateLeaf([[0x07, 0x08], [0x17, 0x18]], FLOOR),
  stairsUp([[0x03, 0x04], [0x13, 0x14]]),
  stairsDown([[0x0b, 0x0c], [0x1b, 0x1c]]),
];

export const cemetery: TilesetLookSource = {
  materials: {
    floor: ["#c8b8dc", "#b4a0cc", "#9884b8", "#685888"],
    masonry: ["#a890c8", "#9078b4", "#745c9c", "#483468"],
    grave: ["#ffffff", "#e0e4e8", "#a4acbc", "#585c78"],
    flowers: ["#fff8e8", "#f8d860", "#58a060", "#306848"],
    purified: ["#e8fcff", "#b0ecf8", "#68c8e8", "#4088c0"],
    counter: ["#e8b878", "#b87c50", "#8c5840", "#54342c"],
    statue: ["#e0fcec", "#98d8c0", "#5ca498", "#2c5460"],
    stone: GRANITE,
    stairs: GRANITE,
    gate: BARRIER,
    cap: night.cap,
  },
  paints: {
    masonry: [COURSES, ...PANELLING],
    purified: [PURIFIED],
    counter: [COUNTER_FRONT, 0x35, ...COUNTER_TOP],
    cap: [FILLER],
  },
  sky: night.sky,
  surround: { kind: "room", height: WALL_HEIGHT, side: [COURSES], paint: "cap" },
  terrain: [
    { kind: "ground", tiles: [FLOOR, PURIFIED], side: [COURSES] },
    { kind: "wall", tiles: [FILLER], height: WALL_HEIGHT },
    { kind: "wall", tiles: PANELLING, height: WALL_HEIGHT, upright: true, side: [COURSES] },
    { kind: "wall", tiles: COUNTER_TOP, height: COUNTER_HEIGHT, side: [COUNTER_FRONT] },
    { kind: "wall", tiles: [COUNTER_FRONT], height: COUNTER_HEIGHT, top: 0x35 },
  ],
  things: furnishings.map((thing) => ({ ...thing, under: [[FLOOR]] })),
};

const crypt = beyond("#785898", "#241834");

export const cemeteryPlaces: Look["places"] = [
  {
    maps: [3, 4, 5, 6, 7].map((floor) => `POKEMON_TOWER_${floor}F`),
    materials: { floor: ["#a4a0cc", "#908cbc", "#7874a8", "#545080"] },
  },
  {
    maps: ["AGATHAS_ROOM"],
    sky: crypt.sky,
    materials: { floor: ["#9078a8", "#7c6498", "#685488", "#483868"], cap: crypt.cap },
  },
];
