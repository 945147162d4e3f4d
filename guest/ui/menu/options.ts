/** A box of lines to choose among. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { type CursorMenu, moveCursor } from "./cursor.ts";
import { type Words, write } from "./write.ts";

export interface OptionBox extends Pick<CursorMenu, "name" | "spacing" | "start" | "wraps"> {
  /** The box's top left corner, and its width with the border. */
  readonly column: number;
  readonly row: number;
  readonly width: number;
  /** How many of the lines can be chosen; all by default. */
  readonly count?: number;
}

export const YES_NO = ["YES", "NO"];

/** The line chosen, or nothing for B. What the box covered comes back. */
export function* chooseOption(
  game: Ui,
  lines: readonly Words[],
  box: OptionBox,
): Script<number | undefined> {
  const { grid } = game.display;
  const { column, row, width, spacing = 2 } = box;
  const covered = grid.save();
  grid.box(column, row, width, (lines.length - 1) * spacing + 3);
  lines.forEach((line, index) => write(grid, column + 2, row + 1 + index * spacing, line));
  const menu = { count: lines.length, ...box, column: column + 1, row: row + 1 };
  const { index, button } = yield* moveCursor(game, menu);
  grid.restore(covered);
  return button === BUTTONS.A ? index : undefined;
}

/** `YesNoChoice`, under the question that the text box holds. B is no. */
export function* yesOrNo(game: Ui, column = 14, row = 7, name = "yesNo"): Script<boolean> {
  game.textBox.markRead();
  return (yield* chooseOption(game, YES_NO, { name, column, row, width: 6 })) === 0;
}
