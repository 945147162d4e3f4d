/** From the ticks that an emulator timed to a model of frames on hardware. */

import { FIGURES_DRAWN, FIGURES_FADING } from "../../schema/console.ts";
import type { Figures, Pace } from "../console/autopilot.ts";

/** Measured on hardware by others: the GE is bound by vertex fetch. */
const GE_MICROS_A_TRIANGLE = 0.9;
/** Assumed, for the seven or so commands of a draw. */
const GE_MICROS_A_DRAW = 2;

/** Assumed: 3 ms a request, and about 5 MB a second to read and 2 to write. */
export const MEMORY_STICK: Pace = {
  requestMicros: 3000,
  readMicrosPerKib: 200,
  writeMicrosPerKib: 500,
};

export const FRAME_MICROS = 1e6 / 60;

/** A picture, with the ticks that led to it. */
export interface Frame {
  /** Its last tick. */
  readonly tick: number;
  /** The work of the game's thread and the speaker's, without their waits. */
  readonly cpuMicros: number;
  /** The GE's, for the picture before. */
  readonly geMicros: number;
  readonly micros: number;
  readonly isFading: boolean;
}

/**
 * The GE draws the previous frame while the CPU plays the ticks. The draw list, its waits for the
 * Memory Stick and its encoding come after both. The synth may interrupt at any time, so it is
 * counted as if it never overlapped. The first tick loads the first map, and belongs to the boot.
 */
export function modelFrames(ticks: readonly Figures[]): Frame[] {
  const frames: Frame[] = [];
  let previous = 0;
  for (const [tick, { flags }] of ticks.entries()) {
    if (tick === 0 || !(flags & FIGURES_DRAWN)) continue;
    const played = ticks.slice(previous + 1, tick + 1);
    const sum = (...phases: (keyof Figures)[]) =>
      played.flatMap((one) => phases.map((phase) => one[phase])).reduce((a, b) => a + b);
    const { triangles, draws } = ticks[previous];
    const geMicros = triangles * GE_MICROS_A_TRIANGLE + draws * GE_MICROS_A_DRAW;
    const alongside = sum("guestMicros", "opsMicros", "collectMicros");
    const after = sum("drawListMicros", "submitMicros", "audioMicros");
    frames.push({
      tick,
      cpuMicros: alongside + after - sum("ioMicros"),
      geMicros,
      micros: Math.max(geMicros, alongside) + after,
      isFading: played.some((one) => one.flags & FIGURES_FADING),
    });
    previous = tick;
  }
  return frames;
}
