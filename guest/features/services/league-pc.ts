import { BUTTONS } from "../../../schema/host.ts";
import { awaitButtons } from "../../ui/menu/buttons.ts";
import { keepScreen } from "../../ui/menu/menu.ts";
import { recordedTeams } from "../../rules/save/hall-of-fame.ts";
import { joined } from "../../ui/view/font.ts";
import { captionsOf } from "../screens/captions.ts";
import { HallOfFameView } from "../screens/ending/hall-of-fame-view.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";

const { A, B } = BUTTONS;

/** `PKMNLeaguePC`: A shows the next of each recorded team, and B stops. */
export function* viewHallOfFame(game: WorldContext): Script {
  const { cellX, cellY } = game.world.player;
  const bringBack = keepScreen(game);
  const view = new HallOfFameView(game, cellX, cellY);
  yield* leafThrough(game, view);
  view.close();
  bringBack();
}

function* leafThrough(game: Ui, view: HallOfFameView): Script {
  for (const { number, members } of recordedTeams(game.progress)) {
    const title = joined(captionsOf(game, "HallOfFameNoText")[0], ` ${number}`);
    for (const member of members) {
      yield* view.present(member, title);
      if ((yield* awaitButtons(game, A | B, "hallOfFame", number)) & B) return;
    }
  }
}
