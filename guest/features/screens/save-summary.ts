/** The figures by which a player knows their game. */

import { Flags } from "../../base/flags.ts";
import { write, writeNumber } from "../../ui/menu/write.ts";
import type { Progress } from "../../rules/progress.ts";
import { place } from "../../ui/text/menu-text.ts";
import type { Ui } from "../../ui/context.ts";

const TICKS_PER_MINUTE = 60 * 60;

/** Hours and minutes. */
export function playTime({ playTicks }: Progress): [hours: number, rest: string] {
  const minutes = Math.floor(playTicks / TICKS_PER_MINUTE);
  return [Math.floor(minutes / 60), `<COLON>${String(minutes % 60).padStart(2, "0")}`];
}

/** `PrintSaveScreenText` and `DisplayContinueGameInfo`: a box whose top is on `row`. */
export function drawSaveSummary(game: Ui, progress: Progress, row: number): void {
  const { grid } = game.display;
  const [hours, minutes] = playTime(progress);
  grid.box(4, row, 16, 10);
  place(game, 5, row + 2, "SaveScreenInfoText");
  write(grid, 12, row + 2, progress.playerName);
  writeNumber(grid, 17, row + 4, new Flags(Uint8Array.of(progress.badges)).count, 2);
  writeNumber(grid, 16, row + 6, new Flags(progress.dexOwned).count, 3);
  write(grid, writeNumber(grid, 13, row + 8, hours, 3), row + 8, minutes);
}
