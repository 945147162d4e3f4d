import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

const Slot = struct("A creature, and the highest roll that meets it.", {
  species: "u8",
  level: "u8",
  highestRoll: "u8",
});

/** In a `cave`, every floor counts as grass. In a `haunted` place, creatures appear as ghosts. */
export const WildlifeRecord = layout(
  struct("What lives on a map.", { grassRate: "u8", waterRate: "u8", cave: "u8", haunted: "u8" }),
  { grass: Slot, water: Slot },
);
export type WildlifeRecord = Decoded<typeof WildlifeRecord>;
