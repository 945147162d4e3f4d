/**
 * The language that sounds are written in, which is the cartridge's own, and the layout of the pak's
 * `sound` section. docs/internals/sound.md lists the commands.
 */

import { struct } from "../struct.ts";

/** Commands that keep an argument in their low four bits. A byte below `drum` is a note. */
export const SHORT_COMMANDS = {
  rawNote: 0x20,
  drum: 0xb0,
  rest: 0xc0,
  noteType: 0xd0,
  octave: 0xe0,
} as const;

/** Commands that fill their byte, and come before the short ones where both match. */
export const COMMANDS = {
  sweep: 0x10,
  perfectPitch: 0xe8,
  vibrato: 0xea,
  slide: 0xeb,
  duty: 0xec,
  tempo: 0xed,
  panning: 0xee,
  volume: 0xf0,
  melodic: 0xf8,
  dutyPattern: 0xfc,
  call: 0xfd,
  loop: 0xfe,
  end: 0xff,
} as const;

/** Voices 0–3 play music on the four channels; 4–7 play effects, and borrow the same channels. */
export const CHANNELS = 4;
export const WAVE_CHANNEL = 2;
export const NOISE_CHANNEL = 3;

/** A bank's code is addressed as the Game Boy maps it. */
export const CODE_ADDRESS = 0x4000;
export const PITCHES_PER_OCTAVE = 12;
export const WAVE_BYTES = 16;

/** A note lasts its length × the voice's speed × the tempo ÷ this many ticks. */
export const PLAIN_TEMPO = 256;
/** A cry's tempo is its tempo shift plus this. */
export const TEMPO_SHIFT_BASE = 128;

/**
 * A sound's rank is its id on the cartridge. A lower rank takes a voice from a higher one, and the
 * rank also tells the driver what it is playing: drums come first, then cries.
 */
export const FIRST_CRY_RANK = 20;
export const ALARM_RANK = 134;
export const FIRST_BATTLE_RANK = 157;
export const LAST_BATTLE_RANK = 233;

/** A fade lowers the volume a notch at each of these steps, and ends on the last. */
export const FADE_STEPS = 8;
/** The top of the volume setting; 0 is silence. */
export const FULL_VOLUME = 10;

/** A sample is a recording of one bit, the highest of each byte first (`PlayPikachuPCM`). */
export const SAMPLE_BIT_CYCLES = 180;
export const CYCLES_PER_SECOND = 1 << 22;
export const TICKS_PER_SECOND = 60;

/**
 * The tuning follows as twelve 16-bit words, then the alarm's high, low and closing tones, a
 * `SoundBank` for each bank, and for each bank a `SoundEntry` for each sound number. The numbers
 * from `soundCount` on are samples, and a `SampleEntry` for each comes next.
 */
export const SoundHeader = struct("Starts the sound section.", {
  bankCount: "u16",
  soundCount: "u16",
  alarmShiftsEffects: "u16",
  sharesDriver: "u16",
  sampleCount: "u32",
});

export const AlarmTone = struct("What the low-health alarm writes to the first channel.", {
  dutyAndLength: "u8",
  envelope: "u8",
  periodLow: "u8",
  periodHigh: "u8",
});

export const SoundBank = struct("Finds a bank's code and wave instruments in the section.", {
  codeOffset: "u32",
  wavesOffset: "u32",
  codeBytes: "u16",
  waveCount: "u8",
  isBattle: "u8",
});

export const SoundEntry = struct("Where each channel's track starts; rank or address 0 is none.", {
  rank: "u8",
  firstVoice: "u8",
  square1: "u16",
  square2: "u16",
  wave: "u16",
  noise: "u16",
});

export const SampleEntry = struct("Finds a sample in the section.", {
  offset: "u32",
  bytes: "u32",
});

export const SOUND_STRUCTS = { SoundHeader, AlarmTone, SoundBank, SoundEntry, SampleEntry };
