import { z } from "zod";
import { byte } from "./picture.ts";

/** Sixteen pixels of the course: how far down the screen each half is ridden, and what it shows. */
const slice = z.object({ left: byte, right: byte, pattern: byte });

/** The surfing game's tables. Its `sheets` have names that start with `Surf`. */
export const surfing = z.object({
  /** The eight sets of waves that come at random, and then the one that ends the course. */
  sets: z.array(z.array(slice)).length(9),
  /** The tiles of a slice, two to a row. The first pattern is calm water. */
  patterns: z.array(z.array(byte).length(32)),
});
export type Surfing = z.infer<typeof surfing>;
