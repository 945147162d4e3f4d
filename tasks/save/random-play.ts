import type { Rng } from "../../guest/rng.ts";
import { BUTTONS, type Mode } from "../../schema/host.ts";
import type { Trial } from "../tape/trial.ts";

const { A, B, START, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const BUTTON_SHARES = [A, A, A, A, B, START, UP, DOWN, DOWN, LEFT, RIGHT];

/** Presses buttons at random, and returns the mode after each. */
export function playRandomly(trial: Trial, rng: Rng, presses: number): Mode[] {
  return Array.from({ length: presses }, () => {
    trial.hold(BUTTON_SHARES[rng.byte() % BUTTON_SHARES.length], 1 + rng.byte() % 12);
    trial.hold(0, 2);
    return trial.status().mode;
  });
}
