import type { Sample } from "../gen/sound.ts";
import { CYCLES_PER_SECOND, SAMPLE_BIT_CYCLES, TICKS_PER_SECOND } from "./format.ts";

export const SAMPLE_BITS_PER_SECOND = CYCLES_PER_SECOND / SAMPLE_BIT_CYCLES;

export function sampleOf(name: string, bytes: readonly number[]): Sample {
  return {
    name,
    bits: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    ticks: Math.ceil(8 * bytes.length * TICKS_PER_SECOND / SAMPLE_BITS_PER_SECOND),
  };
}
