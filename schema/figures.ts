/** Figures: the solid bodies of creatures and trainers, as the pak holds them. */

import type { Species } from "./gen/species.ts";
import { struct } from "./struct.ts";

/** No figure is wider or taller, in its picture's pixels. */
export const FIGURE_PIXELS = 64;

/**
 * It lies in its picture's album, and its columns follow in reading order, as raw deflate.
 * The creature looks `turn` degrees to the left of whoever sees the picture square
 * on, and floats `hover` of its pixels above the ground. `fieldHeight` is in world pixels.
 */
export const FigureHeader = struct("Starts a figure.", {
  width: "u8",
  height: "u8",
  fieldHeight: "u8",
  turn: "u8",
  hover: "u8",
});

/** `shades` has two bits each, from the lowest, for the front, the back and the sides. */
export const FigureColumn = struct("The voxels behind a pixel: `depth` each way, or none.", {
  depth: "u8",
  shades: "u8",
});

export const LEAST_FIELD_HEIGHT = 15;
export const MOST_FIELD_HEIGHT = 32;
/** That of a creature as tall and as heavy as the player, and of a figure that is no species. */
export const USUAL_FIELD_HEIGHT = 22;
const [INCHES_A_DECIMETRE, POUNDS_A_KILOGRAM] = [3.937, 2.2046];
const PLAYER = { inches: 55, tenthPounds: 900 };

/** Sizes are drawn together, and weight counts, because a snake's height is its length. */
export function fieldHeightOf({ dex }: Species): number {
  const [inches, tenthPounds] = "feet" in dex
    ? [12 * dex.feet + dex.inches, dex.tenthPounds]
    : [dex.decimetres * INCHES_A_DECIMETRE, dex.hectograms * POUNDS_A_KILOGRAM];
  const tallness = (inches / PLAYER.inches) ** 0.35;
  const height = USUAL_FIELD_HEIGHT * tallness * (tenthPounds / PLAYER.tenthPounds) ** 0.12;
  return Math.max(LEAST_FIELD_HEIGHT, Math.min(MOST_FIELD_HEIGHT, Math.round(height)));
}
