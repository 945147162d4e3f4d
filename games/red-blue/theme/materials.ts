/** Colours that several tilesets share, each as four shades from the lightest. */

import type { Ramp } from "../../../schema/look/mod.ts";

export const LEAVES: Ramp = ["#b4e868", "#7ccc50", "#4ca844", "#2c7c44"];
export const WOOD: Ramp = ["#f8dca4", "#dcac6c", "#ac7444", "#5c3828"];
export const WATER: Ramp = ["#8cd0f8", "#68b8f0", "#4ca0e8", "#448cdc"];

export const DAY_SKY: Ramp = ["#4c90e8", "#78b4f4", "#a8d4fc", "#d8ecf8"];
