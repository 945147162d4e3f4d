import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/**
 * `musicTicks` is for a song or a tune that takes the music's voices, and is 0 if it loops. The
 * other lengths are for the effect voices, and are 0 for a voice that the sound leaves alone.
 */
export const SoundVersion = struct("How long a sound lasts in one bank.", {
  bank: "u8",
  rank: "u8",
  musicTicks: "u16",
  square1Ticks: "u16",
  square2Ticks: "u16",
  waveTicks: "u16",
  noiseTicks: "u16",
});
export type SoundVersion = Values<typeof SoundVersion>;

/** `inBattle` is the sound that has its rank in a battle's bank which lacks it, or else 0. */
export const SoundRecord = layout(
  struct("A song, effect or base cry.", { number: "u16", inBattle: "u16" }),
  { name: "ascii", versions: SoundVersion },
);
export type SoundRecord = Decoded<typeof SoundRecord>;

export const CryRecord = layout(
  struct("A species' cry: the arguments of the `cry` op, and how long it lasts.", {
    sound: "u16",
    ticks: "u16",
    pitch: "u8",
    tempo: "u8",
  }),
  {},
);
export type CryRecord = Decoded<typeof CryRecord>;
