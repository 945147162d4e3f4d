import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** `teaches` is the move of a TM or HM, and 0 for any other item. */
export const ItemRecord = layout(
  struct("An item.", { price: "u32", id: "u8", key: "u8", teaches: "u8" }),
  { name: "ascii", displayName: "bytes" },
);
export type ItemRecord = Decoded<typeof ItemRecord>;
