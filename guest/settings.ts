import { type BootOptions, BUTTONS } from "../schema/host.ts";
import { DEFAULT_PITCH, PITCHES, type TimeOfDay } from "../schema/view.ts";

/** The player's choices. They are no part of the story. */
export interface Settings {
  /** An index into `RUNGS`. */
  rung: number;
  /** One of `PITCHES`. */
  pitch: number;
  time: TimeOfDay;
  /** Ticks for each letter of a text: 1, 3 or 5, as in `wOptions`. */
  letterTicks: number;
}

export function bootSettings(options: BootOptions): Settings {
  const { rung = 0, pitch = DEFAULT_PITCH, time = "day" } = options;
  return { rung, pitch, time, letterTicks: 3 };
}

/** The pitch after newly `pressed` buttons: L looks further down and R further ahead. */
export function nextPitch(pitch: number, pressed: number): number {
  const turn = (pressed & BUTTONS.R ? 1 : 0) - (pressed & BUTTONS.L ? 1 : 0);
  const pitches: readonly number[] = PITCHES;
  return pitches[pitches.indexOf(pitch) + turn] ?? pitch;
}
