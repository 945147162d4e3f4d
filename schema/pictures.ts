/** Pictures: creatures, trainers and sheets of tiles, as the pak holds them and ops name them. */

import { struct } from "./struct.ts";

/** Pictures count from 1. An `album` section holds this many, from its id times as many. */
export const ALBUM_PICTURES = 8;
export const MOST_PICTURES = 1024;

/** In place of a species' name, in the labels of the pictures of one that the cartridge lacks. */
export const PLACEHOLDER_PICTURE = "Placeholder";

/** The label of a substitute's doll. */
export const SUBSTITUTE_PICTURE = "Substitute";

/** `figure` is 0 for a picture that has none. See figures.ts. */
export const PictureEntry = struct("One of those that start an album, with offsets in it.", {
  runs: "u32",
  figure: "u32",
  width: "u8",
  height: "u8",
  group: "u8",
  spare: "u8",
});

/** Each byte of a picture is a run, in reading order: `(length - 1) << RUN_SHIFT | shade`. */
export const RUN_SHIFT = 3;
export const CLEAR_SHADE = 4;

/** The colours that a picture can take in place of its own. Each is a group of `PICTURE_PALETTE`. */
export const WASHES = {
  own: 0,
  white: 1,
  black: 2,
  plain: 3,
  flame: 4,
  water: 5,
  leaf: 6,
  spark: 7,
  frost: 8,
  mind: 9,
  venom: 10,
  earth: 11,
  shadow: 12,
  gold: 13,
  redBall: 14,
  blueBall: 15,
} as const;
export type Wash = keyof typeof WASHES;
export const WASH_COUNT = Object.keys(WASHES).length;

/** A wash takes five bits of a page's id. */
export const MOST_WASHES = 32;

/** How many sprites the screen can hold, under the interface. Later slots are drawn over earlier. */
export const SPRITE_SLOTS = 192;

/** A sprite's `style` is a wash, plus any of these. */
export const FLIP_X = 0x20;
export const FLIP_Y = 0x40;
