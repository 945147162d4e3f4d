import { z } from "zod";
import { byte, word } from "./picture.ts";
import { text } from "./text.ts";

export const evolution = z.discriminatedUnion("by", [
  z.object({ by: z.literal("level"), level: byte, into: z.string() }),
  z.object({ by: z.literal("item"), item: z.string(), into: z.string() }),
  z.object({ by: z.literal("trade"), into: z.string() }),
]);
export type Evolution = z.infer<typeof evolution>;

/** Level n takes `⌊cubic[0]·n³ / cubic[1]⌋ + square·n² + linear·n − constant` experience. */
export const growth = z.object({
  name: z.string(),
  cubic: z.tuple([byte, byte]),
  square: z.int(),
  linear: byte,
  constant: byte,
});

export const species = z.object({
  /** The number that the cartridge and its saves use, which is not `dexNumber`. */
  id: byte,
  name: z.string(),
  displayName: text,
  dexNumber: byte,
  baseStats: z.object({ hp: byte, attack: byte, defense: byte, speed: byte, special: byte }),
  /** A species of one type has it twice. */
  types: z.tuple([z.string(), z.string()]),
  catchRate: byte,
  baseExperience: byte,
  /** Stands in for that under the patch `scaledExperience`. */
  scaledExperience: word.optional(),
  growth,
  firstMoves: z.array(z.string()).min(1).max(4),
  /** In the cartridge's order. */
  learnset: z.array(z.object({ level: byte, move: z.string() })),
  /** The moves that it can be taught by TM or HM. */
  machineMoves: z.array(z.string()),
  evolutions: z.array(evolution),
  /** In the cartridge's own units. */
  dex: z.union([
    z.object({ genus: text, feet: byte, inches: byte, tenthPounds: word, entry: text }),
    z.object({ genus: text, decimetres: byte, hectograms: word, entry: text }),
  ]),
  palette: z.string(),
  /** Its kind of picture in the party menu. */
  icon: z.string(),
  /** Keys of `pictures`. The back is 4×4 tiles, of which the cartridge doubles 28×28 pixels. */
  front: z.string(),
  back: z.string(),
});
export type Species = z.infer<typeof species>;
