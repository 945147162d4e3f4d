/** Where a cave's tiles are not at their usual height. The cartridge's maps do not say. */

import type { Scope } from "../../../../../schema/look/scope.ts";
import { ROCK_TUNNEL } from "./colours.ts";

/** Where nobody climbs onto the shelves, which are the walls. */
export const WARRENS = ["MT_MOON_1F", "DIGLETTS_CAVE", ...ROCK_TUNNEL];

/** Shelves that stand on other shelves. */
export const UPPER_SHELVES: Scope[] = [
  { maps: ["MT_MOON_B2F"], within: [[2, 2, 17, 3], [8, 5, 11, 4], [14, 9, 4, 2], [22, 21, 6, 2]] },
  { maps: ["CERULEAN_CAVE_B1F"], within: [[14, 8, 2, 4]] },
];

/** Walls of solid rock that are drawn with the tile of a cliff. */
export const MOON_ROCK: Scope = {
  maps: ["MT_MOON_B2F"],
  within: [
    [0, 0, 36, 2],
    [20, 2, 16, 3],
    [24, 5, 2, 1],
    [32, 5, 4, 1],
    [36, 8, 4, 4],
    [0, 10, 6, 2],
    [6, 14, 12, 2],
    [14, 20, 22, 1],
    [14, 21, 8, 1],
    [28, 21, 8, 1],
    [12, 29, 20, 2],
  ],
};

/** A wall whose foot is on the low floor, where people walk behind it. */
export const LOW_WALL: Scope = { maps: ["MT_MOON_B2F"], within: [[24, 19, 12, 1]] };

/** The same tile makes the outer walls of the Seafoam Islands. */
export const ISLAND_WALLS: Scope[] = [
  {
    maps: ["SEAFOAM_ISLANDS_1F", "SEAFOAM_ISLANDS_B1F", "SEAFOAM_ISLANDS_B2F"],
    within: [[0, 0, 30, 2], [0, 16, 30, 2], [0, 0, 2, 18], [28, 0, 2, 18]],
  },
  { maps: ["SEAFOAM_ISLANDS_B4F"], within: [[0, 0, 2, 18], [28, 0, 2, 18]] },
];

/** Stones that lie on a shelf, though they are drawn on the low floor. */
export const STONES_ON_SHELVES: Scope[] = [
  { maps: ["CERULEAN_CAVE_1F"], within: [[14, 10, 2, 2], [16, 12, 2, 2]] },
  { maps: ["CERULEAN_CAVE_B1F"], within: [[26, 2, 2, 2], [22, 6, 2, 2]] },
  { maps: ["VICTORY_ROAD_2F"], within: [[22, 12, 1, 2]] },
];
