/** What comes out of the emulator's speaker is the sim's waveform, with no gap. */

import assert from "node:assert/strict";
import { TRACE_SAMPLE_RATE } from "../../../schema/trace.ts";
import { listen } from "../../../headless/sound/listen.ts";
import type { TestConsole } from "../test-console.ts";
import type { Check } from "./check.ts";

const TICKS = 180;
const COMPARED_SAMPLES = 2 * TRACE_SAMPLE_RATE;
/** The emulator resamples, which rounds a square wave's corners and may move its start. */
const LEAST_CORRELATION = 0.95;
const MOST_LAG_SAMPLES = 32;
const AUDIBLE = 0.02;

function fromFirstSound(samples: Float32Array, whose: string): Float32Array {
  const start = samples.findIndex((sample) => Math.abs(sample) > AUDIBLE);
  assert.ok(start >= 0, `${whose} is silent`);
  assert.ok(
    samples.length - start >= COMPARED_SAMPLES + 2 * MOST_LAG_SAMPLES,
    `${whose} ends early`,
  );
  return samples.subarray(start);
}

function product(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < COMPARED_SAMPLES; index++) sum += a[index] * b[index];
  return sum;
}

export function soundCheck(
  { render, emulator, hasSpeaker, runAutopilot, game, playedTapes: [played] }: TestConsole,
): Check {
  return {
    name: "sound",
    skip: hasSpeaker ? undefined : `${emulator} has no speaker`,
    async run() {
      const plan = { ...played, buttons: played.buttons.slice(0, TICKS), marks: [], heard: true };
      const { audio, figures, fault } = await runAutopilot(plan);
      assert.equal(fault, undefined);
      assert.equal(audio?.samplesPerSecond, TRACE_SAMPLE_RATE);
      assert.equal(figures.at(-1)!.audioUnderruns, 0, "The speaker ran dry");

      const stereo = await listen(render, game.pak, played.ops.slice(0, TICKS));
      const left = Float32Array.from(
        { length: stereo.length / 2 },
        (_, frame) => stereo[2 * frame] / 32768,
      );
      const sim = fromFirstSound(left, "The sim").subarray(MOST_LAG_SAMPLES);
      const heard = fromFirstSound(audio.samples, "The console");

      const best = Math.max(
        ...Array.from(
          { length: 2 * MOST_LAG_SAMPLES },
          (_, lag) => product(sim, heard.subarray(lag)),
        ),
      );
      const correlation = best / Math.sqrt(product(sim, sim) * product(heard, heard));
      const [simRms, heardRms] = [sim, heard].map((wave) =>
        Math.sqrt(product(wave, wave) / COMPARED_SAMPLES)
      );
      const summary = `correlation ${correlation.toFixed(3)} over 2 s, RMS ${
        heardRms.toFixed(3)
      } (sim ${simRms.toFixed(3)})`;
      assert.ok(correlation >= LEAST_CORRELATION && Math.abs(heardRms / simRms - 1) < 0.1, summary);
      return `${summary}, no underrun`;
    },
  };
}
