import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

export const HiddenEntry = struct("A hidden event. One that hides an item or coins has a `flag`.", {
  cellX: "u8",
  cellY: "u8",
  argument: "u8",
  item: "u8",
  coins: "u8",
  flag: "u8",
});
export type HiddenEntry = Values<typeof HiddenEntry>;

/** `routines` has the label of each event's routine, with spaces between. */
export const HiddenRecord = layout(
  struct("What a map has for A, besides people and signs.", {}),
  { events: HiddenEntry, routines: "ascii" },
);
export type HiddenRecord = Decoded<typeof HiddenRecord>;
