/** Menus, read off the screen as a player reads them. */

import { PARTY_SIZE } from "../../../guest/mod.ts";
import { CHARACTERS } from "../../../schema/charmap.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import { UI_COLUMNS } from "../../../schema/ops.ts";
import type { Driver } from "../driver.ts";
import { press } from "../walk.ts";
import { quoted } from "../words.ts";
import { playOut } from "./play-out.ts";

const CURSOR_TILE = 0xed;
/** Enough to pass every entry of the longest list, the Pokédex. */
const MOST_PRESSES = 160;

/** Letters and digits only, so that a tape may write `POKE BALL` for `POKé BALL`. */
export function plain(words: string): string {
  return words.normalize("NFD").toUpperCase().replace(/[^A-Z0-9]/g, "");
}

export function charactersOf(tiles: readonly number[]): string {
  return tiles.map((tile) => CHARACTERS.get(tile) ?? " ").join("");
}

/** Moves the cursor to the entry that begins with some words, presses A, and plays out the rest. */
export function choose(driver: Driver, words: string): void {
  if (playOut(driver, "fight")) throw new InputError("No menu is open. Open one first.");
  const passed = new Set<string>();
  // Down and up one column, then the other of a menu that has two.
  for (const button of ["DOWN", "UP", "RIGHT", "DOWN", "UP", "LEFT", "DOWN"] as const) {
    const screens = new Set<string>();
    for (let left = MOST_PRESSES; left > 0; left--) {
      const { screen } = driver.observation();
      const entry = pointedAt(screen);
      if (entry.some((row) => plain(row).startsWith(plain(words)))) {
        press(driver, BUTTONS.A);
        return void playOut(driver, "fight");
      }
      passed.add(entry.find((row) => plain(row) !== "")?.trim().split(/ *│| {2,}/)[0] ?? "");
      if (screens.has(screen.join())) break;
      screens.add(screen.join());
      press(driver, BUTTONS[button]);
      playOut(driver, "fight");
    }
  }
  const entries = [...passed].join(", ");
  throw new InputError(`The menu has no entry ${quoted(words)}. It has: ${entries}.`);
}

/** Chooses one of the party from its list. */
export function chooseSlot(driver: Driver, slot: number): void {
  const cursorAt = (1 + 2 * slot) * UI_COLUMNS;
  for (let turns = 0; driver.observation().screen[cursorAt] !== CURSOR_TILE; turns++) {
    if (turns === PARTY_SIZE) throw new InputError("The party's list is not open.");
    press(driver, BUTTONS.DOWN);
    playOut(driver, "fight");
  }
  press(driver, BUTTONS.A);
  playOut(driver, "fight");
}

/** What follows the cursor. The party's list has the name on the row above, after an icon. */
function pointedAt(screen: readonly number[]): string[] {
  const at = screen.indexOf(CURSOR_TILE);
  if (at < 0) return [];
  const end = at - at % UI_COLUMNS + UI_COLUMNS;
  const rows = at % UI_COLUMNS === 0 && at >= UI_COLUMNS ? [UI_COLUMNS, 0] : [0];
  return rows.map((back) => charactersOf(screen.slice(at + 1 - back, end - back)));
}
