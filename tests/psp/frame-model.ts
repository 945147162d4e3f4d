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
  /** The same with the GE's. One frame may take longer than its share, if those before left time. */
  readonly micros: number;
  /** How long after the picture before it took the screen, in vertical blanks. */
  readonly blanks: number;
  readonly isFading: boolean;
}

/**
 * The GE draws the previous frame while the CPU plays the ticks and builds the draw list. Its
 * encoding comes after both. The synth may interrupt at any time, so it is counted as if it never
 * overlapped. The first tick loads the first map, and belongs to the boot. Where the GE takes no
 * time, as in PPSSPP, its triangles stand for that.
 */
export function modelFrames(ticks: readonly Figures[]): Frame[] {
  const drawn = [...ticks.keys()].filter((tick) => tick > 0 && ticks[tick].flags & FIGURES_DRAWN);
  return drawn.map((tick, nth) => {
    const previous = drawn[nth - 1] ?? 0;
    const played = ticks.slice(previous + 1, tick + 1);
    const sum = (...phases: (keyof Figures)[]) =>
      played.flatMap((one) => phases.map((phase) => one[phase])).reduce((a, b) => a + b);
    const geMicros = Math.max(ticks[tick].gpuMicros, submittedMicros(ticks[previous]));
    const alongside = sum("guestMicros", "opsMicros", "collectMicros", "drawListMicros");
    const after = sum("submitMicros", "audioMicros");
    const missed = ticks[drawn[nth + 1]]?.missedBlanks ?? 0;
    return {
      tick,
      cpuMicros: alongside + after - sum("ioMicros"),
      micros: Math.max(geMicros, alongside) + after,
      blanks: Math.max(1 + missed, Math.ceil(submittedMicros(ticks[tick]) / FRAME_MICROS)),
      isFading: played.some((one) => one.flags & FIGURES_FADING),
    };
  });
}
