/** A battle as the field sees it: what comes before, and the way back. */

import { DOWN } from "../../schema/records/facing.ts";
import type { Opponent } from "../rules/battle/mod.ts";
import { FADE_BLACK } from "../ui/display/display.ts";
import { anyStanding, blackOut } from "../rules/party/player.ts";
import { STATUS_FLAGS } from "../rules/progress.ts";
import { delay, type Script, SCRIPT_CUT_SHORT } from "../base/script.ts";
import type { Outcome } from "../rules/battle/events.ts";
import { fade } from "./transitions.ts";
import { resumeMapSong } from "./travel.ts";
import type { FieldContext } from "./context.ts";

/** `wNumberOfNoRandomBattleStepsLeft`. */
const CALM_STEPS = 3;
const RETURN_TICKS = 16;
const UNCONSCIOUS_TICKS = 30;

/**
 * `settle` changes the field while it is still out of sight. After a black-out this does not return:
 * the script that called it is over.
 */
export function* battle(
  game: FieldContext,
  opponent: Opponent,
  lastWords?: number,
  settle?: () => void,
): Script<Outcome> {
  yield* game.textBox.close();
  const outcome = yield* game.hooks.fight(opponent, lastWords);
  game.saves.points.makeDueSoon();
  game.field.calmSteps = CALM_STEPS;
  game.field.steps = 0;
  const friendly = opponent.kind === "trainer" && opponent.friendly;
  if (outcome === "lost" && !friendly && !anyStanding(game.progress.party)) {
    game.hooks.story().afterDefeat();
    yield* wakeAtLastHealing(game);
    throw SCRIPT_CUT_SHORT;
  }
  settle?.();
  resumeMapSong(game);
  game.hooks.story().afterBattle();
  yield* fade(game, 0, RETURN_TICKS);
  yield* game.hooks.story().moveDoors();
  return outcome;
}

/** `HandleBlackOut`: half the money is gone, and the party is well again where it was last healed. */
export function* wakeAtLastHealing(game: FieldContext): Script {
  const { data, field, progress, speaker } = game;
  yield* fade(game, FADE_BLACK, UNCONSCIOUS_TICKS);
  speaker.keepsSong = false;
  speaker.stop();
  yield* delay(UNCONSCIOUS_TICKS);
  blackOut(data.battleData, progress);
  progress.travel = "walk";
  progress.statusFlags.set(STATUS_FLAGS.alwaysOnBike, false);
  const landing = data.landing(progress.healingMap);
  progress.lastMap = landing ? progress.healingMap : data.newGame().lastMap;
  field.start(landing ? { ...landing, map: progress.healingMap } : data.newGame(), DOWN);
  yield* fade(game, 0, UNCONSCIOUS_TICKS);
}
