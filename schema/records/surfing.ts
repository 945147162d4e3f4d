import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

export const PATTERN_TILES = 32;

export const Slice = struct("Sixteen pixels of one of the sets of waves; see gen/surfing.ts.", {
  set: "u8",
  left: "u8",
  right: "u8",
  pattern: "u8",
});
export type Slice = Values<typeof Slice>;

/** `tiles` has `PATTERN_TILES` for each pattern. */
export const SurfingRecord = layout(struct("The surfing game's tables.", {}), {
  slices: Slice,
  tiles: "bytes",
});
export type SurfingRecord = Decoded<typeof SurfingRecord>;
