/** What the text box says, so that the guest's words and the cartridge's can be compared. */

import assert from "node:assert/strict";
import type { Driver } from "../../../headless/tape/driver.ts";
import { splitCharacters } from "../../../schema/charmap.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { plain } from "../../../headless/tape/intent/wording.ts";
import { language } from "../reference.ts";

const ANSWERS = BUTTONS.A | BUTTONS.B;
const TALK_LINES = 2;
const LINE_TILES = 18;

/** The cartridge's arrow covers the end of a full last line. Ours has a place of its own. */
function clearOfArrow(line: string, row: number): string {
  const tiles = splitCharacters(line, language);
  return row === TALK_LINES - 1 && tiles.length === LINE_TILES ? tiles.slice(0, -1).join("") : line;
}

/** The same driver, noting each line in the box that is answered outside a battle. */
export function recordText(driver: Driver, heard: string[], isInBattle = () => false): Driver {
  const note = () => {
    if (isInBattle()) return;
    driver.observation().talk.forEach((words, row) => {
      const [line, asLast] = [row, TALK_LINES - 1].map((at) => plain(clearOfArrow(words, at)));
      // A line that scrolls up is seen twice.
      const isNew = !heard.slice(-TALK_LINES).some((seen) => seen === line || seen === asLast);
      if (line !== "" && isNew) heard.push(line);
    });
  };
  return {
    data: driver.data,
    status: () => driver.status(),
    observation: () => driver.observation(),
    setInput: (word, value) => driver.setInput(word, value),
    mark: (name) => driver.mark(name),
    hold(buttons, ticks) {
      const { mode, waiting } = driver.status();
      if (buttons & ANSWERS && waiting && (mode === "text" || mode === "menu")) note();
      driver.hold(buttons, ticks);
    },
  };
}

/** Shows the first difference, with a little of what surrounds it. */
export function assertSameWords(ours: readonly string[], theirs: readonly string[]): void {
  const at = [...ours, ""].findIndex((line, index) => line !== (theirs[index] ?? ""));
  const around = (lines: readonly string[]) => lines.slice(Math.max(0, at - 2), at + 4).join(" / ");
  assert.ok(at < 0, `The guest says: ${around(ours)}\nThe cartridge:  ${around(theirs)}`);
}
