import type { GameData } from "../data/game-data.ts";
import type { PrinterParts } from "./text/printer.ts";
import type { TextBox } from "./text/text-box.ts";

/** What a text or a menu needs. */
export interface Ui extends PrinterParts {
  readonly data: GameData;
  readonly textBox: TextBox;
}
