import { STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import {
  type EncounterTiles,
  encounterTilesOf,
  floatOn,
  isRepelled,
  meetWildlife,
  opponentOf,
  wearRepel,
} from "../rules/battle/encounter.ts";
import type { WildOpponent } from "../rules/battle/mod.ts";
import type { Script } from "../base/script.ts";
import { battle } from "./battles.ts";
import { endSafari, isInSafariZone, safariUnderWay } from "./safari.ts";
import { passage, passageAfloat } from "./terrain.ts";
import type { FieldContext } from "./context.ts";

/** Every step uses this one, so that walking makes no object. */
const underfoot: EncounterTiles = { map: 0, left: "floor", right: "floor" };

/** `NewBattle`, after a step: the script of whatever it stirs up. An empty party meets nothing. */
export function encounterAfterStep(game: FieldContext): Script | undefined {
  const { data, field, progress, rng, speech, world: { area, player: { cellX, cellY } } } = game;
  if (field.calmSteps > 0 && --field.calmSteps > 0) return;
  if (progress.party.length === 0 || area.has(cellX, cellY, TRAITS.door | TRAITS.warp)) return;
  if (game.hooks.story().isCalm()) return;
  if (game.settings.touchEncounters) {
    return wearRepel(progress) ? speech.say("RepelWoreOffText") : undefined;
  }

  encounterTilesOf(
    area.map.id,
    area.tileset,
    area.blockAt(cellX, cellY),
    cellX,
    cellY,
    underfoot,
  );
  if (progress.travel === "surf") floatOn(data, underfoot);
  const met = meetWildlife(data.battleData, progress, underfoot, rng);
  if (met === "repelWoreOff") return speech.say("RepelWoreOffText");
  return met && meetWild(game, met);
}

/** With touch encounters: the battle with a creature that the player faces, and could step up to. */
export function encounterAhead(game: FieldContext): Script | undefined {
  if (!game.settings.touchEncounters) return;
  const { creatures: { wildlife }, data, progress, world } = game;
  const { cellX, cellY, facing } = world.player;
  const creature = wildlife.at(cellX + STEP_X[facing], cellY + STEP_Y[facing]);
  if (!creature?.isInSight || progress.party.length === 0) return;
  if (isRepelled(progress, creature.level) || game.hooks.story().isCalm()) return;
  const way = (progress.travel === "surf" ? passageAfloat : passage)(world, cellX, cellY, facing);
  if (way !== "open" && way !== "shore") return;
  wildlife.meet(creature);
  return meetWild(game, opponentOf(data.battleData, progress, creature.area!.wildlife!, creature));
}

/** Fights a wild creature, by the Safari Zone's rules if it is met there. */
export function* meetWild(game: FieldContext, creature: WildOpponent): Script {
  yield* battle(game, isInSafariZone(game) ? { ...creature, style: "safari" } : creature);
  const safari = safariUnderWay(game);
  if (safari && game.progress.safariBalls === 0) yield* endSafari(game, safari);
}
