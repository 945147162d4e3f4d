import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { align, BOTTOM_RIGHT, inset, rect } from "../view/layout.ts";
import type { Painter } from "../view/painter.ts";
import { COLOURS, TEXT } from "../view/theme.ts";
import { awaitButtons } from "./buttons.ts";
import { priceOf } from "./money-box.ts";

const { A, B, UP, DOWN } = BUTTONS;
const NAME = "quantity";
const WIDTH = 140;

/**
 * `DisplayChooseQuantityMenu`: from 1 to `most`, or nothing for B. Given `costOf`, it shows what
 * that many come to. A `most` of 0 is 256, as in a `Stack`.
 */
export function* chooseQuantity(
  game: Ui,
  most: number,
  costOf?: (count: number) => number,
): Script<number | undefined> {
  const { screen } = game.display;
  most ||= 0x100;
  let count = 1;
  const view = { name: NAME, paint: (painter: Painter) => paint(painter, count, costOf?.(count)) };
  while (true) {
    screen.show(view);
    const pressed = yield* awaitButtons(game, A | B | UP | DOWN, NAME, count);
    if (pressed & (A | B)) {
      screen.hide(NAME);
      return pressed & A ? count : undefined;
    }
    if (pressed) count = pressed & UP ? count % most + 1 : count - 1 || most;
  }
}

function paint(painter: Painter, count: number, cost: number | undefined): void {
  const { answers, rowHeight } = painter.layout;
  const rows = cost === undefined ? 1 : 2;
  const card = align(answers, BOTTOM_RIGHT, WIDTH, rows * rowHeight + 10);
  const { x, y, width } = inset(card, 5);
  const middle = x + (width >> 1), textY = y + (rowHeight - 14 >> 1);
  painter.card(card);
  painter.entry(rect(x + 32, y, width - 64, rowHeight), 0, { index: 0, isResting: false });
  painter.centred(`×${count}`, middle, textY);
  for (const [arrow, button, left] of [["▼", DOWN, x], ["▲", UP, x + width - 30]] as const) {
    const key = rect(left, y, 30, rowHeight);
    painter.box(key, COLOURS.well, 4);
    painter.centred(arrow, left + 15, textY, TEXT.faint);
    painter.button(key, button);
  }
  if (cost !== undefined) painter.centred(priceOf(cost), middle, textY + rowHeight);
}
