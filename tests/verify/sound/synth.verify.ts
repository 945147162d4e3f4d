/** Our synth against mGBA's, given the same writes; and the level of everything that it plays. */

import assert from "node:assert/strict";
import { assemble, type Score } from "../../../fixtures/demo/sound/assemble.ts";
import { TRIANGLE, WAVES } from "../../../fixtures/demo/sound/instruments.ts";
import * as notation from "../../../fixtures/demo/sound/notation.ts";
import type { Sound, Sounds } from "../../../schema/gen/sound.ts";
import { joinBytes } from "../../../schema/struct.ts";
import { TRACE_SAMPLE_RATE } from "../../../schema/trace.ts";
import { type Cue, samplesOf, writesOf } from "../../../headless/sound/cues.ts";
import { levelOf } from "../../../headless/sound/level.ts";
import { openRenderer } from "../../../tasks/headless.ts";
import { CartridgePlayer, sounds } from "./cartridge-player.ts";
import { FRAMES_PER_TICK, hertz, highPass, loudness, type Recording } from "./measure.ts";

const render = await openRenderer();
const { duty, instrument, melodic, noise, sweep, tone, wave } = notation;

const TONE_CENTS = 1;
/** Sweeps and envelopes step on a free-running clock, so the two can be most of a step apart. */
const SWEEP_CENTS = 15;
const ENVELOPE_LEVELS = 1;
const NOISE_CENTS = 50;
const SONG_DECIBELS = 1;
const OPENING_TICKS = 180;

/** A Game Boy's frame is a little longer than our tick; at this rate it holds as many samples. */
const MGBA_RATE = FRAMES_PER_TICK * 4_194_304 / 70_224;
/** mGBA cuts more bass than we do, so each recording is put through the other's filter too. */
const HIGH_PASS_HERTZ = { ours: 27, mgba: 65 };
/** mGBA's output starts with a step, which its high-pass filter takes this long to lose. */
const SETTLING_TICKS = 20;

/** Plays cues on our synth, and the same writes on mGBA's. */
async function recordBoth(sounds: Sounds, cues: readonly Cue[]): Promise<[Recording, Recording]> {
  const ours = { samples: await samplesOf(render, sounds, cues), sampleRate: TRACE_SAMPLE_RATE };
  const ticks = await writesOf(render, sounds, cues);
  using player = new CartridgePlayer();
  const { cartridge } = player;
  const heard = cartridge.listen(MGBA_RATE);
  for (let tick = 0; tick < SETTLING_TICKS; tick++) {
    player.realTick();
    heard();
  }
  const blocks = ticks.map((pairs) => {
    for (let at = 0; at < pairs.length; at += 2) cartridge.write(0xff00 | pairs[at], pairs[at + 1]);
    player.realTick();
    return new Uint8Array(heard().buffer);
  });
  const theirs = { samples: new Int16Array(joinBytes(blocks).buffer), sampleRate: MGBA_RATE };
  return [highPass(ours, HIGH_PASS_HERTZ.mgba), highPass(theirs, HIGH_PASS_HERTZ.ours)];
}

function recordScore(score: Score, ticks: number) {
  const banks = [assemble({ waves: WAVES, effects: { TEST: score } })];
  return recordBoth({ ...sounds, banks }, [{ effect: "TEST" }, ticks]);
}

/** What a full-volume square measures in each, so that all channels are judged on one scale. */
const FULL = (await recordScore({ square1: [duty("hollow"), tone("A5", 16, 15, 0)] }, 20))
  .map((recording) => loudness(recording, 8, 8));

type Measure = (recording: Recording, side: number, firstTick: number, ticks: number) => number;
const cents: Measure = (recording, _, ...span) => 1200 * Math.log2(hertz(recording, ...span));
const levels: Measure = (recording, side, ...span) =>
  15 * loudness(recording, ...span) / FULL[side];

/** Compares each score over the spans that start at `firstTicks`, each `ticks` long. */
async function assertClose(
  scores: readonly Score[],
  measure: Measure,
  { firstTicks = [6], ticks = 12, tolerance = 0 },
) {
  let worst = 0;
  for (const [index, score] of scores.entries()) {
    const both = await recordScore(score, Math.max(...firstTicks) + ticks + 1);
    for (const first of firstTicks) {
      const [ours, theirs] = both.map((recording, side) => measure(recording, side, first, ticks));
      const gap = Math.abs(ours - theirs);
      assert.ok(gap <= tolerance, `Score ${index}, tick ${first}: ${ours}, but mGBA ${theirs}`);
      worst = Math.max(worst, gap);
    }
  }
  console.log(`worst ${worst.toFixed(2)}, allowed ${tolerance}`);
}

const NOTES = ["E2", "A3", "C#5", "F6", "B7"];
const DUTIES = ["thin", "reedy", "hollow"] as const;
const ENVELOPES = [[15, 1], [15, 3], [12, 7], [6, 0], [0, -2], [4, -5]] as const;
const WHOLE_ENVELOPE = {
  firstTicks: Array.from({ length: 16 }, (_, index) => 2 + index * 4),
  ticks: 4,
  tolerance: ENVELOPE_LEVELS,
};

for (const channel of ["square1", "square2"] as const) {
  Deno.test(`${channel} has mGBA's pitch, in cents`, () =>
    assertClose(
      NOTES.map((note, index) => ({ [channel]: [duty(DUTIES[index % 3]), tone(note, 16, 15, 0)] })),
      cents,
      { tolerance: TONE_CENTS },
    ));

  Deno.test(`${channel} has mGBA's envelopes and duties, in levels`, () =>
    assertClose(
      ENVELOPES.map(([volume, fade], index) => ({
        [channel]: [melodic, duty(DUTIES[index % 3]), instrument(volume, fade), "A5:8"],
      })),
      levels,
      WHOLE_ENVELOPE,
    ));
}

Deno.test("the sweep follows mGBA's, in cents", () =>
  assertClose(
    (["up", "down"] as const).map((way) => ({
      square1: [duty("hollow"), sweep(way, 3, 7), tone("D#3", 16, 15, 0)],
    })),
    cents,
    { firstTicks: [2, 10, 18, 26], ticks: 6, tolerance: SWEEP_CENTS },
  ));

const waveNote = (note: string, level: "full" | "half"): Score => ({
  wave: [melodic, wave(TRIANGLE, level), `${note}:8`],
});

Deno.test("the wave channel has mGBA's pitch, in cents", () =>
  assertClose(["E2", "A3", "C#5", "F6"].map((note) => waveNote(note, "full")), cents, {
    tolerance: TONE_CENTS,
  }));

Deno.test("the wave channel has mGBA's volumes, in levels", () =>
  assertClose([waveNote("A4", "full"), waveNote("A4", "half")], levels, WHOLE_ENVELOPE));

Deno.test("noise changes as often as mGBA's, in cents", () =>
  assertClose([4, 5, 6, 7].map((depth) => ({ noise: [noise(depth, 16, 15, 0)] })), cents, {
    ticks: 48,
    tolerance: NOISE_CENTS,
  }));

// Not the fastest noise: mGBA averages that twice over, and makes it about 1.5 dB softer.
Deno.test("noise has mGBA's envelopes, in levels", () =>
  assertClose(
    ENVELOPES.map(([volume, fade], index) => ({ noise: [noise(3 + index % 2, 16, volume, fade)] })),
    levels,
    WHOLE_ENVELOPE,
  ));

const songs = sounds.banks.flatMap((bank) => bank.sounds)
  .filter(({ name }) => name.startsWith("MUSIC_"));

// A track at a time: how channels add up depends on their phases, which run free.
for (const [voice, channel] of ["square1", "square2", "wave", "noise"].entries()) {
  Deno.test(`every song's ${channel} track opens as loud as in mGBA, in decibels`, async () => {
    const solo = (sound: Sound) => ({
      ...sound,
      tracks: sound.tracks.filter((track) => track.voice === voice),
    });
    const banks = sounds.banks.map((bank) => ({
      ...bank,
      sounds: bank.sounds.map((sound) => songs.includes(sound) ? solo(sound) : sound),
    }));
    const playing = songs.filter((song) => solo(song).tracks.length > 0);
    const cues = playing.flatMap(({ name }) => [{ music: null }, { music: name }, OPENING_TICKS]);
    const both = await recordBoth({ ...sounds, banks }, cues);
    const gaps = playing.map(({ name }, index) => {
      // The floor of one level keeps near-silence from counting.
      const [ours, theirs] = both.map((heard, side) =>
        1 + levels(heard, side, index * OPENING_TICKS, OPENING_TICKS)
      );
      const gap = Math.abs(20 * Math.log10(ours / theirs));
      assert.ok(gap <= SONG_DECIBELS, `${name}: ${ours} levels, but mGBA ${theirs}`);
      return gap;
    });
    console.log(`worst ${Math.max(...gaps).toFixed(2)}, allowed ${SONG_DECIBELS}`);
  });
}

Deno.test("every song peaks above 30% of full scale, and none clips", async () => {
  const peaks = [];
  for (const { name, ticks } of songs) {
    const { peak, clipped } = levelOf(await samplesOf(render, sounds, [{ music: name }, ticks]));
    // Yellow's printer has a softer tune, each track of which is as loud as mGBA's, above.
    const least = name === "MUSIC_GB_PRINTER" ? 0.25 : 0.3;
    assert.ok(peak > least && clipped === 0, `${name} peaks at ${peak}`);
    peaks.push(peak);
  }
  console.log(`peaks from ${Math.min(...peaks).toFixed(3)} to ${Math.max(...peaks).toFixed(3)}`);
});

Deno.test("every effect and cry can be heard, and none clips", async () => {
  const effects = sounds.banks.flatMap((bank) => bank.sounds).filter((sound) =>
    !songs.includes(sound)
  );
  const all: [Cue, number][] = [
    ...effects.map(({ name, ticks }): [Cue, number] => [{ effect: name }, ticks]),
    ...sounds.cries.map((cry): [Cue, number] => [{ cry }, cry.ticks]),
  ];
  const samples = await samplesOf(
    render,
    sounds,
    all.flatMap((cues) => [{ music: null }, ...cues]),
  );
  let end = 0;
  for (const [cue, ticks] of all) {
    const { peak, clipped } = levelOf(samples.subarray(end, end += ticks * FRAMES_PER_TICK * 2));
    assert.ok(peak > 0.03 && clipped === 0, `${JSON.stringify(cue)} peaks at ${peak}`);
  }
});
