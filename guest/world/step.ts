import type { Script } from "../base/script.ts";
import { isAiling, sufferPoison } from "./poison.ts";
import { endSafari, safariUnderWay } from "./safari.ts";
import type { FieldContext } from "./context.ts";
import { feelStep } from "../rules/party/feelings.ts";

const STEPS_PER_POISONING = 4;
const MOST_EXPERIENCE = 0x500000;

/**
 * Counts one of the player's own steps, the `count`th since a warp or a battle, and returns what must
 * happen before wildlife and warps have their turn. A quiet step makes no object.
 */
export function countStep(game: FieldContext, count: number): Script | undefined {
  const { progress } = game;
  const safari = safariUnderWay(game);
  if (safari) {
    if (progress.safariSteps === 0) return endSafari(game, safari);
    progress.safariSteps--;
  }
  if (progress.partner.isVisiting) return;
  feelStep(game.data.battleData, progress, count, game.rng);
  // `IncrementDayCareMonExp`.
  if (progress.dayCare && progress.dayCare.experience < MOST_EXPERIENCE) {
    progress.dayCare.experience++;
  }
  if (count % STEPS_PER_POISONING === 0 && isAiling(progress.party)) return sufferPoison(game);
}
