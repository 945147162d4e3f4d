import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** `dexOrder` has the id of each species by its Pokédex number, less one. */
export const MenusRecord = layout(
  struct("The menus' lists of ids, and how many texels wide the pictures of words are.", {
    versionWidth: "u16",
    theEndWidth: "u16",
  }),
  { dexOrder: "bytes", parade: "bytes", tour: "bytes" },
);
export type MenusRecord = Decoded<typeof MenusRecord>;

export const PlaceRecord = layout(
  struct("A map's tile on the town map.", { column: "u8", row: "u8" }),
  { title: "bytes" },
);
export type PlaceRecord = Decoded<typeof PlaceRecord>;

/** `entry` is a text. `height` is in decimetres or inches, and `weight` in tenths of kg or lb. */
export const DexRecord = layout(
  struct("What menus tell of a species.", { weight: "u16", height: "u16", isMetric: "u8" }),
  { genus: "bytes", entry: "bytes" },
);
export type DexRecord = Decoded<typeof DexRecord>;
