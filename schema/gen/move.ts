import { z } from "zod";
import { byte } from "./picture.ts";
import { text } from "./text.ts";

export const move = z.object({
  id: byte,
  name: z.string(),
  displayName: text,
  effect: z.string(),
  power: byte,
  type: z.string(),
  /** It hits when a random byte is below this, so even 255 can miss. */
  accuracy: byte,
  pp: byte,
  highCritical: z.boolean(),
});
export type Move = z.infer<typeof move>;

/** `special` types use the Special stat to attack and to defend. */
export const elementalType = z.object({
  id: byte,
  name: z.string(),
  displayName: text,
  special: z.boolean(),
});
export type ElementalType = z.infer<typeof elementalType>;

/** Damage is multiplied by `tenths / 10`. Each step rounds down, so the list's order matters. */
export const matchup = z.object({ attacker: z.string(), defender: z.string(), tenths: byte });
export type Matchup = z.infer<typeof matchup>;
