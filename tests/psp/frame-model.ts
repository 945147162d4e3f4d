/** From the ticks that an emulator timed to a model of frames on hardware. */

import { FIGURES_DRAWN, FIGURES_FADING } from "../../schema/console.ts";
import type { Figures, Pace } from "../console/autopilot.ts";
import { DRAW_MICROS, TRIANGLE_MICROS } from "./hardware/constants.ts";

/** Assumed: 3 ms a request, and about 5 MB a second to read and 2 to write. */
export const MEMORY_STICK: Pace = {
  requestMicros: 3000,
  readMicrosPerKib: 200,
  writeMicrosPerKib: 500,
};

export const FRAME_MICROS = 1e6 / 60;

/** The part of the GE's time that grows with what is submitted, seen or not. */
export const submittedMicros = ({ triangles, draws }: Pick<Figures, "triangles" | "draws">) =>
  triangles * TRIANGLE_MICROS + draws * DRAW_MICROS;

/** A picture, with the ticks that led to it. */
export interface Frame {
  /** Its last tick. */
  readonly tick: number;
  /** The work of the game's thread and the speaker's, without their waits. */
  readonly cpuMicros: number;
  readonly micros: number;
  readonly isFading: boolean;
}

/**
 * The GE draws the previous frame while the CPU plays the ticks and builds the draw list. Its
 * encoding comes after both, and counts the first list of a new map. The synth may interrupt at any time, so it is
 * counted as if it never overlapped. The first tick loads the first map, and belongs to the boot.
 * Where the runtime did not have to wait for the GE, as in PPSSPP, its triangles stand for its time.
 */
export function modelFrames(ticks: readonly Figures[]): Frame[] {
  const frames: Frame[] = [];
  let previous = 0;
  for (const [tick, { flags }] of ticks.entries()) {
    if (tick === 0 || !(flags & FIGURES_DRAWN)) continue;
    const played = ticks.slice(previous + 1, tick + 1);
    const sum = (...phases: (keyof Figures)[]) =>
      played.flatMap((one) => phases.map((phase) => one[phase])).reduce((a, b) => a + b);
    const geMicros = submittedMicros(ticks[previous]);
    const alongside = sum("guestMicros", "opsMicros", "collectMicros", "drawListMicros");
    const after = sum("submitMicros", "audioMicros");
    frames.push({
      tick,
      cpuMicros: alongside + after - sum("ioMicros"),
      micros: Math.max(geMicros, alongside + sum("gpuWaitMicros")) + after,
      isFading: played.some((one) => one.flags & FIGURES_FADING),
    });
    previous = tick;
  }
  return frames;
}
