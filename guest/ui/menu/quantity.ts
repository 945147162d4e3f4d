import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { awaitButtons } from "./cursor.ts";
import { write, writeNumber } from "./write.ts";
import { writeMoney } from "./money-box.ts";

const { A, B, UP, DOWN } = BUTTONS;
const ROW = 10;

/**
 * `DisplayChooseQuantityMenu`: from 1 to `most`, or nothing for B. Given `priceOf`, it shows what
 * that many come to. The box stays on the grid. A `most` of 0 is 256, as in a `Stack`.
 */
export function* chooseQuantity(
  game: Ui,
  most: number,
  priceOf?: (count: number) => number,
): Script<number | undefined> {
  const { grid } = game.display;
  most ||= 0x100;
  const digits = most > 99 ? 3 : 2;
  const column = priceOf ? 7 : 17 - digits;
  grid.box(column, ROW - 1, 20 - column, 3);
  for (let count = 1;;) {
    writeNumber(grid, write(grid, column + 1, ROW, "×"), ROW, count, digits, "0");
    if (priceOf) writeMoney(grid, 12, ROW, priceOf(count));
    const pressed = yield* awaitButtons(game, A | B | UP | DOWN, "quantity", count);
    if (pressed & (A | B)) return pressed & A ? count : undefined;
    count = pressed & UP ? count % most + 1 : count - 1 || most;
  }
}
