/** Gen JSON: everything that a cartridge holds, as the importer writes and the cooker reads it. */

import { z } from "zod";
import { font } from "./font.ts";
import { direction, gameMap } from "./map.ts";
import { byte } from "./picture.ts";
import { sprite } from "./sprite.ts";
import { texts } from "./text.ts";
import { tileset } from "./tileset.ts";

export const cartridge = z.object({
  id: z.enum(["red", "blue", "demo"]),
  title: z.string(),
  /** Where a new game begins, and the outdoor map that its door leads to. */
  start: z.object({
    map: z.string(),
    cellX: byte,
    cellY: byte,
    facing: direction,
    lastMap: z.string(),
  }),
});

/** Each key is one file, `gen/<key>.json`. */
export const gen = z.object({
  cartridge,
  tilesets: z.array(tileset),
  maps: z.array(gameMap),
  sprites: z.array(sprite),
  font,
  texts,
});
export type Gen = z.infer<typeof gen>;
