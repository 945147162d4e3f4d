/** The pak's `sound` section, which the core's driver plays from. */

import type { Sound, Sounds } from "../schema/gen/sound.ts";
import { InputError } from "../schema/input-error.ts";
import type { Section } from "../schema/pak-file.ts";
import { fromHex } from "../schema/sound/code.ts";
import {
  AlarmTone,
  CHANNELS,
  SampleEntry,
  SoundBank,
  SoundEntry,
  SoundHeader,
} from "../schema/sound/format.ts";
import { DRUM_COUNT, drumName } from "../schema/sound/names.ts";
import { joinBytes, type Values } from "../schema/struct.ts";

/** The name of each sound number: none, the drums as tracks number them, the rest, and samples. */
export function soundNames(sounds: Sounds): string[] {
  return [...namesInBanks(sounds), ...(sounds.samples ?? []).map(({ name }) => name)];
}

function namesInBanks({ banks }: Sounds): string[] {
  const names = banks.flatMap((bank) => bank.sounds.map((sound) => sound.name));
  const drums = Array.from({ length: DRUM_COUNT }, (_, index) => drumName(index + 1));
  return [...new Set(["NONE", ...drums, ...names])];
}

export function soundSection(sounds: Sounds): Section {
  const { tuning, alarm, banks, samples = [] } = sounds;
  const names = namesInBanks(sounds);
  const head = joinBytes([
    SoundHeader.encode([{
      bankCount: banks.length,
      soundCount: names.length,
      alarmShiftsEffects: Number(sounds.alarmShiftsEffects === true),
      sharesDriver: Number(sounds.sharesDriver === true),
      sampleCount: samples.length,
    }]),
    new Uint8Array(Uint16Array.from(tuning).buffer),
    AlarmTone.encode([alarm.high, alarm.low, alarm.closing]),
  ]);
  const entries = SoundEntry.encode(
    banks.flatMap((bank) => names.map((name) => entry(bank.sounds.find((s) => s.name === name)))),
  );

  const data: Uint8Array[] = [];
  let end = head.length + banks.length * SoundBank.bytes + entries.length +
    samples.length * SampleEntry.bytes;
  const append = (hex: string) => {
    data.push(fromHex(hex));
    end += hex.length / 2;
    return end - hex.length / 2;
  };
  const directory = SoundBank.encode(banks.map(({ code, waves, isBattle }) => ({
    codeOffset: append(code),
    wavesOffset: append(waves.join("")),
    codeBytes: code.length / 2,
    waveCount: waves.length,
    isBattle: Number(isBattle),
  })));
  const recordings = SampleEntry.encode(
    samples.map(({ bits }) => ({ offset: append(bits), bytes: bits.length / 2 })),
  );
  const bytes = joinBytes([head, directory, entries, recordings, ...data]);
  return { kind: "sound", id: 0, bytes };
}

function entry(sound: Sound | undefined): Values<typeof SoundEntry> {
  const tracks = sound?.tracks ?? [];
  const firstVoice = tracks.some((track) => track.voice >= CHANNELS) ? CHANNELS : 0;
  if (tracks.some((track) => track.voice < firstVoice)) {
    throw new InputError(`${sound?.name} has both music and effect voices. Give it only one kind.`);
  }
  const [square1, square2, wave, noise] = Array.from(
    { length: CHANNELS },
    (_, channel) => tracks.find((track) => track.voice === firstVoice + channel)?.address ?? 0,
  );
  return { rank: sound?.rank ?? 0, firstVoice, square1, square2, wave, noise };
}
