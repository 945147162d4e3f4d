import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** `schema/gen/partner.ts` says what each does. */
export const STEP_KINDS = [
  "bubble",
  "speak",
  "hop",
  "turn",
  "wait",
  "portrait",
  "shock",
  "attend",
  "rejoin",
] as const;

const EmotionStep = struct("`id` is a sprite, a sound or a picture, as its kind needs.", {
  kind: "u8",
  pixels: "u8",
  pitch: "u8",
  tempo: "u8",
  ticks: "u16",
  id: "u16",
});
export type EmotionStep = Values<typeof EmotionStep>;

export const EmotionRecord = layout(struct("What the partner does to show one.", {}), {
  steps: EmotionStep,
});

export const PartnerRecord = layout(struct("Its usual emotions, a row for each happiness.", {}), {
  moodLimits: "bytes",
  happinessLimits: "bytes",
  usual: "bytes",
});
export type PartnerRecord = Decoded<typeof PartnerRecord>;
