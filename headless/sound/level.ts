/** What can be said of samples: how loud they are, and their hash. */

import { crc32 } from "../../schema/crc32.ts";

const FULL_SCALE = 32_768;

/** `peak` and `rms` are shares of full scale. */
export interface Level {
  readonly peak: number;
  readonly rms: number;
  /** How many samples stand at either limit. */
  readonly clipped: number;
}

export function levelOf(samples: Int16Array): Level {
  let [peak, squares, clipped] = [0, 0, 0];
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index]);
    if (size > peak) peak = size;
    if (size >= FULL_SCALE - 1) clipped++;
    squares += size * size;
  }
  const rms = Math.sqrt(squares / Math.max(samples.length, 1));
  return { peak: peak / FULL_SCALE, rms: rms / FULL_SCALE, clipped };
}

/** The CRC-32 of the little-endian samples, in eight hexadecimal digits. */
export function hashOfSamples(samples: Int16Array): string {
  const bytes = new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);
  return crc32(bytes).toString(16).padStart(8, "0");
}
