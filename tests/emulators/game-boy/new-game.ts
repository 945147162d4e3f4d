import { type Cartridge, Pad } from "./cartridge.ts";

const MOST_PRESSES = 4000;

/**
 * Plays from power-on to the bedroom with the first preset names, by button presses alone, and
 * stops at the top of the overworld loop, ready for input. Take a snapshot to start here again.
 */
export function startNewGame(cartridge: Cartridge): void {
  for (let press = 0; press < MOST_PRESSES; press++) {
    const stop = cartridge.runUntil(["DisplayIntroNameTextBox", "OverworldLoop"], {
      maxFrames: 4,
      buttons: press % 2 === 0 ? Pad.A : 0,
    });
    if (stop === "OverworldLoop") return;
    if (stop === "DisplayIntroNameTextBox") {
      cartridge.runUntil(["HandleMenuInput"]);
      cartridge.run(8);
      cartridge.run(8, Pad.DOWN);
    }
  }
  throw new Error("A new game did not reach the bedroom");
}
