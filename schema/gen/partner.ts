import { z } from "zod";
import { byte, word } from "./picture.ts";

/** Sprites, sounds and sheets go by their names. */
export const emotionStep = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("bubble"), sprite: z.string() }),
  z.object({ kind: z.literal("speak"), sound: z.string() }),
  z.object({ kind: z.literal("hop"), pixels: byte, ticks: word }),
  /** A quarter, clockwise, until its portrait opens. */
  z.object({ kind: z.literal("turn"), ticks: word }),
  z.object({ kind: z.literal("wait"), ticks: word }),
  /** One frame. A or B skips what is left of the portrait, with its voice and its shock. */
  z.object({ kind: z.literal("portrait"), sheet: z.string(), ticks: word }),
  /** The portrait flashes, to an effect of a battle, while the music waits. */
  z.object({ kind: z.literal("shock"), sound: z.string(), pitch: byte, tempo: byte, ticks: word }),
  /** It turns to the player, or stops staying where it is. */
  z.object({ kind: z.enum(["attend", "rejoin"]) }),
]);
export type EmotionStep = z.infer<typeof emotionStep>;

/** The highest value of each band, rising to 255. */
const limits = z.array(byte).refine((limits) => limits.at(-1) === 255, "Expected to end with 255");

/** What the partner does when it is spoken to. */
export const partner = z.object({
  emotions: z.array(z.array(emotionStep)).max(256),
  moodLimits: limits,
  happinessLimits: limits,
  /** With nothing else on its mind: the emotion for each band of happiness, and then of mood. */
  usual: z.array(z.array(byte)),
}).refine(
  ({ emotions, moodLimits, happinessLimits, usual }) =>
    usual.length === happinessLimits.length &&
    usual.every((row) => row.length === moodLimits.length && row.every((one) => emotions[one])),
  "Expected one of the emotions for each band of happiness and of mood",
);
export type Partner = z.infer<typeof partner>;

/** The name of the sheet of a portrait, which takes its species' colours. */
export const portraitName = (species: string, frame: number | string) =>
  `${species} portrait ${frame}`;
