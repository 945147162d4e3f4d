/** How long a sound lasts, worked out from its tracks, so that a script never has to ask the synth. */

import type { Sound } from "../gen/sound.ts";
import {
  CHANNELS,
  COMMANDS,
  NOISE_CHANNEL,
  PLAIN_TEMPO,
  SHORT_COMMANDS,
  TEMPO_SHIFT_BASE,
} from "./format.ts";

export interface TrackStart {
  readonly voice: number;
  readonly address: number;
}

/** The argument bytes of commands that have no bearing on time. */
const SKIPPED_BYTES: Record<number, number | undefined> = {
  [COMMANDS.perfectPitch]: 0,
  [COMMANDS.vibrato]: 2,
  [COMMANDS.slide]: 2,
  [COMMANDS.duty]: 1,
  [COMMANDS.panning]: 1,
  [COMMANDS.volume]: 1,
  [COMMANDS.dutyPattern]: 1,
};

/** No real track comes near this; one that does never ends. */
const MOST_COMMANDS = 100_000;

type Event = { readonly units: number } | { readonly tempo: number };

/** A track's notes and tempo changes. Returns whether it then goes round for ever. */
function* events(read: (address: number) => number, start: TrackStart): Generator<Event, boolean> {
  const { voice } = start;
  let { address } = start;
  let [speed, pass, isRaw] = [1, 1, voice >= CHANNELS];
  let returnAddress: number | undefined;
  const visited = new Set<number>();
  const next = () => read(address++);
  const skip = (bytes: number) => {
    while (bytes-- > 0) next();
  };

  for (let count = 0; count < MOST_COMMANDS; count++) {
    visited.add(address);
    const command = next();
    const short = command & 0xf0, low = command & 0x0f;
    const skipped = SKIPPED_BYTES[command];
    if (skipped !== undefined) skip(skipped);
    else if (command === COMMANDS.end) {
      if (returnAddress === undefined) return false;
      [address, returnAddress] = [returnAddress, undefined];
    } else if (command === COMMANDS.call) {
      [address, returnAddress] = [next() | next() << 8, address];
    } else if (command === COMMANDS.loop) {
      const [passes, target] = [next(), next() | next() << 8];
      if (passes === 0 && visited.has(target)) return true;
      if (passes === 0) address = target;
      else [address, pass] = pass === passes ? [address, 1] : [target, pass + 1];
    } else if (command === COMMANDS.tempo) yield { tempo: next() << 8 | next() };
    else if (command === COMMANDS.melodic) isRaw = false;
    else if (command === COMMANDS.sweep && isRaw) skip(1);
    else if (short === SHORT_COMMANDS.noteType) {
      speed = low;
      if (voice !== NOISE_CHANNEL) skip(1);
    } else if (short !== SHORT_COMMANDS.octave) {
      const isNoise = voice % CHANNELS === NOISE_CHANNEL;
      if (short === SHORT_COMMANDS.rawNote && isRaw) skip(isNoise ? 2 : 3);
      if (short === SHORT_COMMANDS.drum && voice === NOISE_CHANNEL) skip(1);
      yield { units: (low + 1) * speed & 0xff };
    }
  }
  throw new Error(`The track at 0x${start.address.toString(16)} neither ends nor loops`);
}

/**
 * Times a sound's tracks, calling `read` for every byte that they use. A cry's `tempoShift` holds
 * for its tones until its first track ends. In play, a fraction of a tick that an earlier sound left
 * over can make a cry one tick longer.
 */
export function timeTracks(
  read: (address: number) => number,
  starts: readonly TrackStart[],
  tempoShift = PLAIN_TEMPO - TEMPO_SHIFT_BASE,
): Pick<Sound, "tracks" | "ticks" | "loops"> {
  const voices = starts.map((start) => ({ start, events: events(read, start), tick: 1, part: 0 }));
  const playing = new Set(voices);
  let [musicTempo, loops] = [PLAIN_TEMPO, false];
  const tempoOf = (voice: number) => {
    if (voice < CHANNELS) return musicTempo;
    const isShifted = voice !== CHANNELS + NOISE_CHANNEL && playing.has(voices[0]);
    return isShifted ? TEMPO_SHIFT_BASE + tempoShift : PLAIN_TEMPO;
  };

  while (playing.size > 0) {
    const voice = [...playing].reduce((first, other) => other.tick < first.tick ? other : first);
    const { done, value } = voice.events.next();
    if (done) {
      playing.delete(voice);
      loops ||= value;
    } else if ("tempo" in value) {
      musicTempo = value.tempo;
      for (const other of voices) other.part = 0;
    } else {
      const time = voice.part + value.units * tempoOf(voice.start.voice);
      voice.part = time & 0xff;
      voice.tick += time >> 8 & 0xff || 256;
    }
  }
  const tracks = voices.map(({ start: { voice, address }, tick }) => ({
    voice,
    address,
    ticks: tick,
  }));
  return { tracks, ticks: Math.max(...tracks.map((track) => track.ticks)), loops };
}
