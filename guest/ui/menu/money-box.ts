import type { Game } from "../../game.ts";
import { type Surface, write } from "./lettering.ts";
import { linesOf } from "./panel.ts";

export const MONEY_BOX = [11, 0, 9, 3] as const;

/** `PrintBCDNumber`: a sum with its sign, at the right of seven tiles. */
export function writeMoney(on: Surface, column: number, row: number, money: number): void {
  write(on, column, row, `¥${money}`.padStart(7));
}

/** `DisplayMoneyBox`. */
export function drawMoneyBox(game: Game): void {
  const { grid } = game.display;
  grid.box(...MONEY_BOX);
  write(grid, 13, 0, linesOf(game, "MoneyText")[0]);
  writeMoney(grid, 12, 1, game.progress.money);
}
