/** The settings that the cartridge does not have. The box is low, so that each shows in the world. */

import { BUTTONS } from "../../../schema/host.ts";
import { UI_COLUMNS, UI_ROWS } from "../../../schema/ops.ts";
import { FULL_VOLUME } from "../../../schema/sound/format.ts";
import { PITCHES, RUNGS, TIMES_OF_DAY } from "../../../schema/view.ts";
import { moveCursor } from "../../ui/menu/cursor.ts";
import { write } from "../../ui/menu/write.ts";
import type { Script } from "../../base/script.ts";
import type { Preferences } from "../../rules/settings.ts";
import { relight } from "../../world/light.ts";
import type { Ui } from "../../ui/context.ts";
import type { FieldContext } from "../../world/context.ts";

const { A, B, START, LEFT, RIGHT } = BUTTONS;

interface Dial {
  readonly title: string;
  readonly key: keyof Preferences;
  readonly values: readonly (number | string | boolean)[];
  /** What each value is called, if not itself. */
  readonly names?: readonly string[];
}

const DIALS: readonly Dial[] = [
  { title: "PITCH", key: "pitch", values: PITCHES },
  { title: "QUALITY", key: "rung", values: [...RUNGS.keys()], names: ["LOW", "MEDIUM", "HIGH"] },
  { title: "TIME", key: "time", values: TIMES_OF_DAY },
  { title: "CONFIRM", key: "swapButtons", values: [false, true], names: ["NORMAL", "SWAPPED"] },
  { title: "VOLUME", key: "volume", values: Array.from({ length: FULL_VOLUME + 1 }, (_, n) => n) },
  { title: "TRADE EVO", key: "tradeEvolution", values: [false, true], names: ["OFF", "ON"] },
];

const LINES = DIALS.length + 1;
const FIRST_ROW = UI_ROWS - 1 - LINES;
const VALUES_END = UI_COLUMNS - 2;

/** Left and right turn a dial at once. What the box covered comes back. */
export function* preferencesMenu(game: FieldContext): Script {
  const { display, settings } = game;
  const [covered, pitch] = [display.grid.save(), display.pitch];
  display.pitch = undefined;
  const menu = { name: "preferences", column: 1, row: FIRST_ROW, count: LINES, spacing: 1 };
  const buttons = A | B | START | LEFT | RIGHT;
  for (let start = 0;;) {
    draw(game);
    const { index, button } = yield* moveCursor(game, { ...menu, start, buttons, wraps: true });
    const dial: Dial | undefined = DIALS[start = index];
    if (button & (B | START) || button === A && !dial) break;
    if (!dial || button === A) continue;
    const { key, values } = dial;
    const value = values[values.indexOf(settings[key]) + (button === LEFT ? -1 : 1)];
    if (value !== undefined) Object.assign(settings, { [key]: value });
    game.saves.settings.store();
    relight(game);
    game.speaker.play("SFX_TINK");
  }
  display.grid.restore(covered);
  display.pitch = pitch;
}

function draw({ display: { grid }, settings }: Ui): void {
  grid.clear();
  grid.box(0, FIRST_ROW - 1, UI_COLUMNS, LINES + 2);
  DIALS.forEach(({ title, key, values, names }, line) => {
    const name = names?.[values.indexOf(settings[key])] ?? String(settings[key]).toUpperCase();
    write(grid, 2, FIRST_ROW + line, title);
    write(grid, VALUES_END - name.length, FIRST_ROW + line, name);
  });
  write(grid, 2, FIRST_ROW + DIALS.length, "BACK");
}
