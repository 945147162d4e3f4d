import { z } from "zod";
import { byte } from "./picture.ts";

const pixels = z.int().min(-128).max(127);

/** The opening film's tables, in the Game Boy's pixels. Its `sheets` have names that start with `Film`. */
export const film = z.object({
  /** The small fighter's seven leaps, each as steps east and south. A film with no fight has none. */
  leaps: z.array(z.array(z.object({ east: pixels, south: pixels }))).max(7),
  /** For each wave of the stars that fall from the studio's name, their left edges. */
  waves: z.array(z.array(byte)),
});
export type Film = z.infer<typeof film>;
