import { TRAITS } from "../../schema/records/tileset.ts";
import { encounterTilesOf, meetWildlife } from "../rules/battle/encounter.ts";
import type { WildOpponent } from "../rules/battle/mod.ts";
import type { Script } from "../base/script.ts";
import { battle } from "./battles.ts";
import { endSafari, isInSafariZone, safariUnderWay } from "./safari.ts";
import type { FieldContext } from "./context.ts";

/** `NewBattle`, after a step: the script of whatever it stirs up. An empty party meets nothing. */
export function encounterAfterStep(game: FieldContext): Script | undefined {
  const { data, field, progress, rng, speech, world: { area, player: { cellX, cellY } } } = game;
  if (field.calmSteps > 0 && --field.calmSteps > 0) return;
  if (progress.party.length === 0 || area.has(cellX, cellY, TRAITS.door | TRAITS.warp)) return;
  if (game.hooks.story().isCalm()) return;

  const underfoot = encounterTilesOf(
    area.map.id,
    area.tileset,
    area.blockAt(cellX, cellY),
    cellX,
    cellY,
  );
  const met = meetWildlife(data.battleData, progress, underfoot, rng);
  if (met === "repelWoreOff") return speech.say("RepelWoreOffText");
  return met && meetWild(game, met);
}

/** Fights a wild creature, by the Safari Zone's rules if it is met there. */
export function* meetWild(game: FieldContext, creature: WildOpponent): Script {
  yield* battle(game, isInSafariZone(game) ? { ...creature, style: "safari" } : creature);
  const safari = safariUnderWay(game);
  if (safari && game.progress.safariBalls === 0) yield* endSafari(game, safari);
}
