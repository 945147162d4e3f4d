import type { Rng } from "../../../guest/base/rng.ts";
import { BUTTONS, type Mode } from "../../../schema/host.ts";
import type { TestGame } from "../test-game.ts";

const { A, B, START, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const BUTTON_SHARES = [A, A, A, A, B, START, UP, DOWN, DOWN, LEFT, RIGHT];

/** Presses buttons at random, and returns the mode after each. */
export function playRandomly(testGame: TestGame, rng: Rng, presses: number): Mode[] {
  return Array.from({ length: presses }, () => {
    testGame.hold(BUTTON_SHARES[rng.byte() % BUTTON_SHARES.length], 1 + rng.byte() % 12);
    testGame.hold(0, 2);
    return testGame.status().mode;
  });
}
