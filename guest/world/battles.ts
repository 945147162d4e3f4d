/** A battle as the field sees it: what comes before, and the way back. */

import { DOWN } from "../../schema/records/facing.ts";
import type { Opponent, Outcome } from "../rules/battle/mod.ts";
import { fight } from "../features/battle/mod.ts";
import { FADE_BLACK } from "../ui/display/display.ts";
import type { Game } from "../game.ts";
import { anyStanding, blackOut } from "../rules/party/player.ts";
import { STATUS_FLAGS } from "../rules/progress.ts";
import { delay, type Script, SCRIPT_CUT_SHORT } from "../base/script.ts";
import type { Names } from "../script/story.ts";
import { fade } from "./transitions.ts";

/** `wNumberOfNoRandomBattleStepsLeft`. */
const CALM_STEPS = 3;
const RETURN_TICKS = 16;
const UNCONSCIOUS_TICKS = 30;

/** Whom a script fights. `defeated` is what a beaten trainer says. */
export type Foe<N extends Names = Names> =
  | {
    readonly trainer: N["trainer"];
    /** Counts from 1. */
    readonly party: number;
    /** From 1, for a gym's leader. */
    readonly gym?: number;
    /** Losing is no black-out. */
    readonly friendly?: boolean;
    readonly defeated?: N["text"];
    /** The cartridge keeps this text for a trainer who wins, and never shows it. */
    readonly victory?: N["text"];
  }
  | {
    readonly species: N["species"];
    readonly level: number;
    readonly style?: "hooked" | "safari" | "lesson";
    readonly ghost?: boolean;
    readonly restless?: boolean;
  };

export function battleFoe(game: Game, foe: Foe): Script<Outcome> {
  const { data, progress: { rivalStarter } } = game;
  if ("species" in foe) {
    return battle(game, { ...foe, kind: "wild", species: data.id("species", foe.species) });
  }
  const trainerClass = data.id("trainer", foe.trainer);
  const lastWords = foe.defeated === undefined ? undefined : data.id("text", foe.defeated);
  return battle(game, { ...foe, kind: "trainer", trainerClass, rivalStarter }, lastWords);
}

/**
 * `settle` changes the field while it is still out of sight. After a black-out this does not return:
 * the script that called it is over.
 */
export function* battle(
  game: Game,
  opponent: Opponent,
  lastWords?: number,
  settle?: () => void,
): Script<Outcome> {
  yield* game.textBox.close();
  const outcome = yield* fight(game, opponent, lastWords);
  game.saves.points.hasten();
  game.field.calmSteps = CALM_STEPS;
  const friendly = opponent.kind === "trainer" && opponent.friendly;
  if (outcome === "lost" && !friendly && !anyStanding(game.progress.party)) {
    game.mapScript?.afterDefeat?.(game.scene);
    yield* wakeAtLastHealing(game);
    throw SCRIPT_CUT_SHORT;
  }
  settle?.();
  game.scene.resumeMapSong();
  game.mapScript?.afterBattle?.(game.scene);
  yield* fade(game, 0, RETURN_TICKS);
  yield* game.scene.moveDoors();
  return outcome;
}

/** `HandleBlackOut`: half the money is gone, and the party is well again where it was last healed. */
export function* wakeAtLastHealing(game: Game): Script {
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
