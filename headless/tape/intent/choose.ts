/** Menus, read off the screen as a player reads them. */

import { PARTY_SIZE } from "../../../guest/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Driver } from "../driver.ts";
import { press } from "../walk.ts";
import { quoted } from "../words.ts";
import { playOut } from "./play-out.ts";
import { beginsWith, plain, type Wording, wordingsOf } from "./wording.ts";

/** Enough to pass every entry of the longest list, the Pokédex. */
const MOST_PRESSES = 160;

/** Moves the cursor to the entry that begins with some words, presses A, and plays out the rest. */
export function choose(driver: Driver, wanted: string | Wording): void {
  const wordings = typeof wanted === "string" ? wordingsOf(driver.data, wanted) : [wanted];
  if (playOut(driver, "fight")) throw new InputError("No menu is open. Open one first.");
  const passed = new Set<string>();
  // Down and up one column, then the other of a menu that has two.
  for (const button of ["DOWN", "UP", "RIGHT", "DOWN", "UP", "LEFT", "DOWN"] as const) {
    const screens = new Set<string>();
    for (let left = MOST_PRESSES; left > 0; left--) {
      const { texts, pointedAt: entry } = driver.observation();
      const screen = JSON.stringify([driver.status().menu, texts]);
      if (beginsWith(entry, wordings)) {
        press(driver, BUTTONS.A);
        return void playOut(driver, "fight");
      }
      passed.add(entry.find((row) => plain(row) !== "")?.trim().split(/ *│| {2,}/)[0] ?? "");
      if (screens.has(screen)) break;
      screens.add(screen);
      press(driver, BUTTONS[button]);
      playOut(driver, "fight");
    }
  }
  const entries = [...passed].join(", ");
  throw new InputError(`The menu has no entry ${quoted(wordings[0].words)}. It has: ${entries}.`);
}

/** Chooses one of the party from its list. */
export function chooseSlot(driver: Driver, slot: number): void {
  for (let turns = 0; driver.observation().partySlot !== slot; turns++) {
    if (turns === PARTY_SIZE) throw new InputError("The party's list is not open.");
    press(driver, BUTTONS.DOWN);
    playOut(driver, "fight");
  }
  press(driver, BUTTONS.A);
  playOut(driver, "fight");
}
