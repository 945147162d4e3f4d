import { type BootOptions, BUTTONS } from "../../schema/host.ts";
import { FULL_VOLUME } from "../../schema/sound/format.ts";
import { DEFAULT_PITCH, PITCHES, type TimeOfDay } from "../../schema/view.ts";

/** The cartridge's options, which are saved with the game (`wOptions`). */
export interface Options {
  /** Ticks for each letter of a text. The menu offers 1, 3 and 5. */
  letterTicks: number;
  battleAnimations: boolean;
  /** Whether a switch is offered when a trainer's creature faints. */
  battleShift: boolean;
}

/** Our own settings, which have a file of their own. */
export interface Preferences {
  /** An index into `RUNGS`. */
  rung: number;
  /** One of `PITCHES`. */
  pitch: number;
  time: TimeOfDay;
  /** From 0 to `FULL_VOLUME`. */
  volume: number;
  /** Whether the button that the host calls B confirms, and A cancels. */
  swapButtons: boolean;
  /** Whether the link club evolves the species that need a trade. */
  tradeEvolution: boolean;
}

/** The player's choices. They are no part of the story. */
export type Settings = Options & Preferences;

const NEW_OPTIONS: Options = { letterTicks: 3, battleAnimations: true, battleShift: true };

export function bootSettings(options: BootOptions): Settings {
  const { rung = 0, pitch = DEFAULT_PITCH, time = "day", volume = FULL_VOLUME } = options;
  return { rung, pitch, time, volume, swapButtons: false, tradeEvolution: false, ...NEW_OPTIONS };
}

/**
 * Acts on newly `pressed` shoulder buttons. L looks further down and R further ahead; with SELECT
 * `held`, L is quieter and R louder.
 */
export function applyShoulders(settings: Settings, held: number, pressed: number): void {
  const turn = (pressed & BUTTONS.R ? 1 : 0) - (pressed & BUTTONS.L ? 1 : 0);
  const pitches: readonly number[] = PITCHES;
  if (held & BUTTONS.SELECT) {
    settings.volume = Math.min(Math.max(settings.volume + turn, 0), FULL_VOLUME);
  } else settings.pitch = pitches[pitches.indexOf(settings.pitch) + turn] ?? settings.pitch;
}

/** The same buttons, with A and B exchanged. */
export function withConfirmSwapped(buttons: number): number {
  const { A, B } = BUTTONS;
  return buttons & ~(A | B) | (buttons & A ? B : 0) | (buttons & B ? A : 0);
}
