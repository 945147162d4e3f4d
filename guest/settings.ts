import { type BootOptions, BUTTONS } from "../schema/host.ts";
import { FULL_VOLUME } from "../schema/sound/format.ts";
import { DEFAULT_PITCH, PITCHES, type TimeOfDay } from "../schema/view.ts";

/** The player's choices. They are no part of the story. */
export interface Settings {
  /** An index into `RUNGS`. */
  rung: number;
  /** One of `PITCHES`. */
  pitch: number;
  time: TimeOfDay;
  /** From 0 to `FULL_VOLUME`. */
  volume: number;
  /** Ticks for each letter of a text: 1, 3 or 5, as in `wOptions`. */
  letterTicks: number;
}

export function bootSettings(options: BootOptions): Settings {
  const { rung = 0, pitch = DEFAULT_PITCH, time = "day", volume = FULL_VOLUME } = options;
  return { rung, pitch, time, volume, letterTicks: 3 };
}

/**
 * Acts on newly `pressed` shoulder buttons. L looks further down and R further ahead; with SELECT
 * `held`, L is quieter and R louder.
 */
export function turnDial(settings: Settings, held: number, pressed: number): void {
  const turn = (pressed & BUTTONS.R ? 1 : 0) - (pressed & BUTTONS.L ? 1 : 0);
  const pitches: readonly number[] = PITCHES;
  if (held & BUTTONS.SELECT) {
    settings.volume = Math.min(Math.max(settings.volume + turn, 0), FULL_VOLUME);
  } else settings.pitch = pitches[pitches.indexOf(settings.pitch) + turn] ?? settings.pitch;
}
