import type { Ui } from "../context.ts";
import { type Surface, write } from "./write.ts";
import { BLANK_ROW, linesOf } from "./panel.ts";

export const MONEY_BOX = [11, 0, 9, 3] as const;

/** `PrintBCDNumber`: a sum with its sign, at the right of seven tiles. */
export function writeMoney(on: Surface, column: number, row: number, money: number): void {
  write(on, column, row, `¥${money}`.padStart(7));
}

/** `DisplayMoneyBox`. */
export function drawMoneyBox(game: Ui): void {
  const { grid } = game.display;
  grid.box(...MONEY_BOX);
  write(grid, 13, 0, linesOf(game, "MoneyText")[0]);
  writeMoney(grid, 12, 1, game.progress.money);
}

/** Shows the player's money over the field, or brings it up to date. */
export function showMoney(game: Ui): void {
  game.display.grid.foldedRow = BLANK_ROW;
  drawMoneyBox(game);
}

export function hideMoney({ display: { grid } }: Ui): void {
  grid.foldedRow = 0;
  grid.fill(...MONEY_BOX, 0);
}
