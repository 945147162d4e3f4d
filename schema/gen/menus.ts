import { z } from "zod";
import { film } from "./film.ts";
import { byte } from "./picture.ts";
import { surfing } from "./surfing.ts";
import { text } from "./text.ts";

/**
 * The menus' tables. Their words are among `texts`, their tiles are in `font`, and their `sheets`
 * have names that start with `Menu`.
 */
export const menus = z.object({
  /** Where each map lies on the town map, as a tile of the screen, and what it is called there. */
  places: z.array(z.object({ map: z.string(), column: byte, row: byte, title: text })),
  /** The maps that the town map's cursor visits. */
  tour: z.array(z.string()),
  /** The species that the title shows, starting with the first. */
  parade: z.array(z.string()),
  /** A cartridge without one starts at its title. */
  film: film.optional(),
  surfing: surfing.optional(),
});
export type Menus = z.infer<typeof menus>;
