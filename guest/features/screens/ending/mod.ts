/** `HallOfFameResetEventsAndSaveScript`. */

import { BUTTONS } from "../../../../schema/host.ts";
import { FADE_WHITE } from "../../../ui/display/display.ts";
import { fade } from "../../../world/transitions.ts";
import { awaitButtons } from "../../../ui/menu/buttons.ts";
import { recordTeam } from "../../../rules/save/hall-of-fame.ts";
import { alongside, type Script } from "../../../base/script.ts";
import { reportUnsaved } from "../save.ts";
import { Title } from "../title/mod.ts";
import { startMods } from "../../../rules/save/mods.ts";
import { newProgress } from "../../../rules/progress.ts";
import type { FieldContext } from "../../../world/context.ts";
import { clearCredits, rollCredits } from "./credits.ts";
import { showHallOfFame } from "./hall-of-fame.ts";

const FADE_TICKS = 48;

/**
 * The cartridge saves after the credits. This saves first, so that a flat battery costs nothing. If
 * that fails, the game goes on from home and not from the title, to be saved from there.
 */
export function* endGame(game: FieldContext): Script {
  const { data, field, progress, saves, speaker, textBox, world } = game;
  speaker.keepsSong = false;
  progress.healingMap = data.newGame().lastMap;
  recordTeam(progress);
  const stored = yield* saves.storing();

  yield* showHallOfFame(game);
  const home = yield* rollCredits(game);
  const lastPress = awaitButtons(game, BUTTONS.A | BUTTONS.B, "theEnd");
  yield* alongside(lastPress, () => world.crowd.update(true));
  speaker.stop();
  yield* fade(game, FADE_WHITE, FADE_TICKS);
  clearCredits(game);
  if (stored === "saved") {
    // `Init`.
    Object.assign(progress, newProgress(data.newGame()));
    startMods(progress, data);
    game.stack.push(new Title(game));
    return yield;
  }

  field.start(home, world.player.facing);
  yield* fade(game, 0, FADE_TICKS);
  yield* reportUnsaved(game, stored);
  textBox.dismiss();
}
