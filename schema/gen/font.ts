import { z } from "zod";
import { byte, shades } from "./picture.ts";

/** The tiles of the 20×18 interface grid. Code 0 is always the empty, see-through tile. */
export const font = z.object({
  glyphs: z.array(z.object({ code: byte, shades: shades(64) })),
});
export type Font = z.infer<typeof font>;
