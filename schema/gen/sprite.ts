import { z } from "zod";
import { byte, shades } from "./picture.ts";

/**
 * A person or object on the map. Its 16×16 frames are standing down, up and left, then walking
 * down, up and left; it may have only the first three, or the first. Shade 0 is transparent.
 */
export const sprite = z.object({ id: byte, name: z.string(), frames: z.array(shades(256)).min(1) });
export type Sprite = z.infer<typeof sprite>;
