import { z } from "zod";
import { CHANNELS, PITCHES_PER_OCTAVE, WAVE_BYTES } from "../sound/format.ts";
import { byte } from "./picture.ts";

const word = z.int().min(0).max(0xffff);
const hexBytes = z.string().regex(/^[0-9a-f]*$/).refine((hex) => hex.length % 2 === 0);

/** From asking for a sound until its voice is free; for one that loops, until it first goes round. */
const ticks = z.int().min(1);

export const track = z.object({
  voice: z.int().min(0).max(2 * CHANNELS - 1),
  address: word,
  ticks,
});

/** A song, effect, cry or drum. `rank` is its id on the cartridge; `ticks` is its longest track's. */
export const sound = z.object({
  name: z.string(),
  rank: byte.min(1),
  tracks: z.array(track).min(1).max(CHANNELS),
  ticks,
  loops: z.boolean(),
});
export type Sound = z.infer<typeof sound>;

/** Banks share many names. The effects heard are those in the bank of the latest song. */
export const soundBank = z.object({
  isBattle: z.boolean(),
  /** The tracks, from `CODE_ADDRESS` on. Bytes that no track reads are zero. */
  code: hexBytes.max(0x8000),
  /** The wave channel's instruments, a digit for each sample. */
  waves: z.array(hexBytes.length(2 * WAVE_BYTES)).max(16),
  sounds: z.array(sound),
});
export type SoundBank = z.infer<typeof soundBank>;

/** A species' voice: one of a few base sounds, shifted in pitch and tempo. */
export const cry = z.object({
  species: z.string(),
  speciesId: byte,
  sound: z.string(),
  pitch: byte,
  tempo: byte,
  ticks,
});
export type Cry = z.infer<typeof cry>;

/** A recorded voice. It is played as an effect is, and the music holds still meanwhile. */
export const sample = z.object({ name: z.string(), bits: hexBytes.min(2).max(0x8000), ticks });
export type Sample = z.infer<typeof sample>;

const alarmTone = z.object({
  dutyAndLength: byte,
  envelope: byte,
  periodLow: byte,
  periodHigh: byte,
});

export const sounds = z.object({
  /** The lowest octave's periods less 2,048, as 16-bit words. */
  tuning: z.array(word).length(PITCHES_PER_OCTAVE),
  alarm: z.object({ high: alarmTone, low: alarmTone, closing: alarmTone }),
  /** Whether under the alarm any effect takes the pitch and tempo of a cry, as in Europe. */
  alarmShiftsEffects: z.boolean().optional(),
  /** Whether all banks are played by one driver, which is nearly that of the battle bank. */
  sharesDriver: z.boolean().optional(),
  banks: z.array(soundBank).min(1).max(255),
  cries: z.array(cry),
  samples: z.array(sample).optional(),
  /** A warp sounds like a door when this is its cell's upper left tile; if null, when it is outside. */
  doorTile: byte.nullable(),
});
export type Sounds = z.infer<typeof sounds>;
