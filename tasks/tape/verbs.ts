/** What a tape can say. A verb sees the game's status and presses buttons; it can do nothing else. */

import type { Status } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Words } from "./words.ts";

/** The game as a verb sees it. */
export interface Deck {
  status(): Status;
  /** Plays ticks with some buttons down. */
  hold(buttons: number, ticks?: number): void;
  /** Names the latest frame. */
  mark(name: string): void;
}

/** One line of a tape, ready to play. It throws `InputError` if the game will not go along. */
export type Action = (deck: Deck) => void;

export interface Verb {
  /** A correct line, for errors. */
  readonly example: string;
  read(words: Words): Action;
}

/** Four and a half hours. */
const MOST_TICKS = 1_000_000;
const MOST_STEPS = 1000;
/** As long as the cartridge's loop takes, so a press turns the player without a step. */
const PRESS_TICKS = 2;
/** Five minutes: longer than any scene that goes by without a button. */
const LONGEST_SCENE_TICKS = 18_000;

export const VERBS: Readonly<Record<string, Verb>> = {
  press: {
    example: "press A",
    read(words) {
      const buttons = words.buttons();
      return (deck) => {
        deck.hold(buttons, PRESS_TICKS);
        deck.hold(0, PRESS_TICKS);
      };
    },
  },
  hold: {
    example: "hold UP 16",
    read(words) {
      const buttons = words.buttons();
      const ticks = words.count("ticks", MOST_TICKS);
      return (deck) => deck.hold(buttons, ticks);
    },
  },
  wait: {
    example: "wait 30",
    read(words) {
      const ticks = words.count("ticks", MOST_TICKS);
      return (deck) => deck.hold(0, ticks);
    },
  },
  walk: {
    example: "walk UP 3",
    read(words) {
      const direction = words.direction();
      const steps = words.count("steps", MOST_STEPS);
      return (deck) => walk(deck, direction, steps);
    },
  },
  mark: {
    example: "mark outside",
    read(words) {
      const name = words.name();
      return (deck) => deck.mark(name);
    },
  },
};

/** A hop or a warp counts as one step. Anything but free walking, such as a text, ends it. */
export function walk(deck: Deck, direction: number, steps: number): void {
  let left = steps;
  while (left > 0 && settle(deck) && step(deck, direction)) left--;
  // The game must see the pad let go, or a press that follows would step where it should turn.
  deck.hold(0);
}

function step(deck: Deck, direction: number): boolean {
  const from = deck.status();
  // The first push may only turn the player.
  for (let push = 0; push < 2; push++) {
    deck.hold(direction);
    if (!settle(deck)) return false;
    const { mapId, x, y } = deck.status();
    if (mapId !== from.mapId || x !== from.x || y !== from.y) return true;
  }
  return false;
}

/** Waits out steps, warps and scenes, and says whether that leaves the player free to walk. */
export function settle(deck: Deck): boolean {
  for (let ticks = 0; ticks < LONGEST_SCENE_TICKS; ticks++) {
    const { mode, waiting } = deck.status();
    if (mode !== "field") return false;
    if (waiting) return true;
    deck.hold(0);
  }
  throw new InputError(`The player was still not free to walk after ${LONGEST_SCENE_TICKS} ticks.`);
}
