import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { linesOf, showPrompt } from "../text/menu-text.ts";
import { choose } from "./choice.ts";
import { priceOf } from "./money-box.ts";

/** A menu in the top left corner, with lines from one of the cartridge's texts. */
export interface CornerMenu<Text extends string = string> {
  readonly lines: Text;
  readonly start?: number;
  /** What the first line costs. */
  readonly price?: number;
}

/** The question stays in the talk box afterwards. */
export function* pickInCorner(
  game: Ui,
  question: string,
  { lines, start, price }: CornerMenu,
): Script<number | undefined> {
  const entries = linesOf(game, lines)
    .map((label, index) => ({ label, detail: price && index === 0 ? priceOf(price) : undefined }));
  yield* game.textBox.finishReading();
  yield* showPrompt(game, question);
  return yield* choose(game, { name: "options", place: "left", start }, entries);
}
