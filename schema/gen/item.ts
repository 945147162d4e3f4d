import { z } from "zod";
import { byte } from "./picture.ts";
import { text } from "./text.ts";

export const item = z.object({
  id: byte,
  name: z.string(),
  displayName: text,
  price: z.int().min(0),
  /** Cannot be sold or tossed (`IsKeyItem`). Every HM is one. */
  key: z.boolean(),
  /** The move that a TM or HM teaches. */
  teaches: z.string().optional(),
});
export type Item = z.infer<typeof item>;
