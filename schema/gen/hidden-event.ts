import { z } from "zod";
import { byte } from "./picture.ts";

/** What pressing A towards a cell does, where there is neither a person nor a sign. */
export const hiddenEvent = z.object({
  map: z.string(),
  cellX: byte,
  cellY: byte,
  /** The label of the cartridge's routine, and the byte that it is given. */
  routine: z.string(),
  argument: byte,
  /** What lies here. `flag` is its bit of `wObtainedHiddenItemsFlags` or `…CoinsFlags`. */
  item: z.object({ name: z.string(), flag: byte }).optional(),
  coins: z.object({ count: byte, flag: byte }).optional(),
});
export type HiddenEvent = z.infer<typeof hiddenEvent>;
