/** A parsed tape, and the blocks that choose which of its lines are played. */

import { InputError } from "../../schema/input-error.ts";
import type { Action, Driver } from "./driver.ts";
import type { Fact } from "./intent/facts.ts";

/** The lines of a tape that do something. `where` is `file:line`. */
export type Tape = readonly { readonly where: string; readonly action: Action }[];

const MOST_ROUNDS = 1000;

/** An error that already says which line it came from. */
class LineError extends InputError {}

export function playLines(tape: Tape, driver: Driver): void {
  for (const { where, action } of tape) atLine(where, () => action(driver));
}

/** Puts the innermost line's place in front of a user's mistake. */
export function atLine<T>(where: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LineError) throw error;
    throw new LineError(`${where}: ${error.message}`);
  }
}

/** Each opens a block that `end` closes. */
export const BLOCKS: Readonly<Record<string, (fact: Fact, body: Tape) => Action>> = {
  if: (fact, body) => (driver) => {
    if (fact(driver)[0]) playLines(body, driver);
  },
  until: (fact, body) => (driver) => {
    for (let rounds = 0; !fact(driver)[0]; rounds++) {
      if (rounds === MOST_ROUNDS) {
        throw new InputError(`After ${MOST_ROUNDS} rounds, ${fact(driver)[1]}.`);
      }
      playLines(body, driver);
    }
  },
};
