import { encodeCharacters } from "../../../schema/charmap.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { awaitButtons } from "../../ui/menu/cursor.ts";
import { overlay } from "../../ui/menu/panel.ts";
import { recordedTeams } from "../../rules/save/hall-of-fame.ts";
import { Podium } from "../screens/ending/podium.ts";
import { textOf } from "../../ui/text/wording.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";

const { A, B } = BUTTONS;

/** `PKMNLeaguePC`: A shows the next of each recorded team, and B stops. */
export function* viewHallOfFame(game: WorldContext): Script {
  const { cellX, cellY } = game.world.player;
  const podium = new Podium(game, cellX, cellY);
  yield* overlay(game, leafThrough(game, podium), 0);
  podium.strike();
}

function* leafThrough(game: Ui, podium: Podium): Script {
  game.display.grid.clear();
  for (const { number, famers } of recordedTeams(game.progress)) {
    const label = textOf(game, "HallOfFameNoText");
    const title = [...label.subarray(0, -2), ...encodeCharacters(`${number}`)];
    for (const famer of famers) {
      yield* podium.present(famer, title);
      if ((yield* awaitButtons(game, A | B, "hallOfFame", number)) & B) return;
    }
  }
}
