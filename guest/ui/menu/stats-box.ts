import { BUTTONS } from "../../../schema/host.ts";
import type { Stats } from "../../rules/party/stats.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { awaitButtons } from "./cursor.ts";
import { write, writeNumber } from "./write.ts";

const SHOWN = ["attack", "defense", "speed", "special"] as const;

/** `PrintStatsBox` after a new level. It waits for a button. */
export function* showStats(game: Ui, stats: Stats): Script {
  const { grid } = game.display;
  const covered = grid.save();
  grid.box(9, 2, 11, 10);
  SHOWN.forEach((stat, line) => {
    write(grid, 11, 3 + 2 * line, stat.toUpperCase());
    writeNumber(grid, 15, 4 + 2 * line, stats[stat], 3);
  });
  yield* awaitButtons(game, BUTTONS.A | BUTTONS.B, "stats");
  grid.restore(covered);
  game.textBox.markRead();
}
