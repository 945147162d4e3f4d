/** What a tape can say. A verb sees the game's status and presses buttons; it can do nothing else. */

import type { GameData } from "../../guest/mod.ts";
import type { Status } from "../../schema/host.ts";
import type { Observation } from "../../schema/observation.ts";
import { MENU_VERBS } from "./intent/menu-verbs.ts";
import { INTENT_VERBS } from "./intent/mod.ts";
import { press, walk } from "./walk.ts";
import type { Words } from "./words.ts";

/** The game as a verb sees it. */
export interface Driver {
  status(): Status;
  observation(): Observation;
  /** The cartridge's maps and names. */
  readonly data: GameData;
  /** Plays ticks with some buttons down. */
  hold(buttons: number, ticks?: number): void;
  /** Names the latest frame. */
  mark(name: string): void;
}

/** One line of a tape, ready to play. It throws `InputError` if the game will not go along. */
export type Action = (driver: Driver) => void;

export interface Verb {
  /** A correct line, for errors. */
  readonly example: string;
  read(words: Words): Action;
}

/** Four and a half hours. */
const MOST_TICKS = 1_000_000;
const MOST_STEPS = 1000;

export const VERBS: Readonly<Record<string, Verb>> = {
  press: {
    example: "press A",
    read(words) {
      const buttons = words.buttons();
      return (driver) => press(driver, buttons);
    },
  },
  hold: {
    example: "hold UP 16",
    read(words) {
      const buttons = words.buttons();
      const ticks = words.count("ticks", MOST_TICKS);
      return (driver) => driver.hold(buttons, ticks);
    },
  },
  wait: {
    example: "wait 30",
    read(words) {
      const ticks = words.count("ticks", MOST_TICKS);
      return (driver) => driver.hold(0, ticks);
    },
  },
  walk: {
    example: "walk UP 3",
    read(words) {
      const direction = words.direction();
      const steps = words.count("steps", MOST_STEPS);
      return (driver) => walk(driver, direction, steps);
    },
  },
  mark: {
    example: "mark outside",
    read(words) {
      const name = words.name();
      return (driver) => driver.mark(name);
    },
  },
  ...INTENT_VERBS,
  ...MENU_VERBS,
};
