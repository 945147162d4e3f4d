import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { writeMoney } from "./money-box.ts";
import { chooseLine, drawPanel, linesOf, overlay, showPrompt } from "./panel.ts";

/** A box in the top left corner, with lines from one of the cartridge's texts. */
export interface CornerMenu<Text extends string = string> {
  readonly lines: Text;
  /** In tiles, with its border. */
  readonly size: readonly [width: number, height: number];
  readonly start?: number;
  /** What the first line costs. */
  readonly price?: number;
}

/** The question stays in the text box afterwards. */
export function* pickInCorner(
  game: Ui,
  question: string,
  { lines: label, size, start, price }: CornerMenu,
): Script<number | undefined> {
  const panel = { name: "options", box: [0, 0, ...size] as const, column: 1, row: 2, start };
  const lines = linesOf(game, label);
  function* choose() {
    drawPanel(game, panel, lines);
    if (price) writeMoney(game.display.grid, 8, 3, price);
    return yield* chooseLine(game, panel, lines.length);
  }
  yield* game.textBox.finishReading();
  showPrompt(game, question);
  return yield* overlay(game, choose());
}
