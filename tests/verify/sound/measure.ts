/** Pitch and loudness of the left side of stereo samples, over a span of ticks. */

import { TRACE_SAMPLE_RATE } from "../../../schema/trace.ts";

export const FRAMES_PER_TICK = TRACE_SAMPLE_RATE / 60;

export interface Recording {
  /** `FRAMES_PER_TICK` frames to a tick, whatever the sample rate. */
  readonly samples: Int16Array;
  readonly sampleRate: number;
}

/** The left side, less its mean. */
function span({ samples }: Recording, firstTick: number, ticks: number): Float64Array {
  const left = new Float64Array(ticks * FRAMES_PER_TICK)
    .map((_, frame) => samples[2 * (firstTick * FRAMES_PER_TICK + frame)] ?? 0);
  const mean = left.reduce((sum, sample) => sum + sample) / left.length;
  return left.map((sample) => sample - mean);
}

const rms = (wave: Float64Array) =>
  Math.sqrt(wave.reduce((sum, sample) => sum + sample * sample, 0) / wave.length);

export function loudness(recording: Recording, firstTick: number, ticks: number): number {
  return rms(span(recording, firstTick, ticks));
}

/** How many times a second the wave swings from well below its mean to well above it. */
export function hertz(recording: Recording, firstTick: number, ticks: number): number {
  const wave = span(recording, firstTick, ticks);
  const [high, low] = [rms(wave) / 2, -rms(wave) / 8];
  const rises: number[] = [];
  let isLow = false;
  for (let frame = 1; frame < wave.length; frame++) {
    if (wave[frame] < low) isLow = true;
    else if (isLow && wave[frame] > high) {
      rises.push(frame - (wave[frame] - high) / (wave[frame] - wave[frame - 1]));
      isLow = false;
    }
  }
  return (rises.length - 1) / (rises[rises.length - 1] - rises[0]) * recording.sampleRate;
}

/** The recording with its left side through a one-pole high-pass filter. */
export function highPass({ samples, sampleRate }: Recording, cornerHertz: number): Recording {
  const leak = 1 - Math.exp(-2 * Math.PI * cornerHertz / sampleRate);
  const filtered = samples.slice();
  for (let at = 0, charge = 0; at < samples.length; at += 2) {
    filtered[at] = samples[at] - charge;
    charge += (samples[at] - charge) * leak;
  }
  return { samples: filtered, sampleRate };
}
