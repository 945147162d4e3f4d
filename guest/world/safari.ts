/** The limits of a Safari Game. Starting one is the gate's script's job. */

import type { Script } from "../base/script.ts";
import { throughDoor } from "./transitions.ts";
import { hasEvent, setEvent, setStageOf } from "./story-flags.ts";
import type { WorldContext } from "./world.ts";
import type { FieldContext } from "./context.ts";

const GATE = "SAFARI_ZONE_GATE";
const GATE_WARP = 3;
/** `SCRIPT_SAFARIZONEGATE_LEAVING_SAFARI`. */
const LEAVING_STAGE = 5;

export function isInSafariZone({ world: { area: { map } } }: WorldContext): boolean {
  return map.name.startsWith("SAFARI_ZONE") && map.name !== GATE;
}

export function isOnSafari(game: WorldContext): boolean {
  return isInSafariZone(game) && hasEvent(game, "IN_SAFARI_ZONE");
}

/** `SafariZoneGameOver`: the player is called back to the gate. */
export function* endSafari(game: FieldContext): Script {
  const { data, field, progress, speech, speaker } = game;
  speaker.stop();
  speaker.play("SFX_SAFARI_ZONE_PA");
  if (progress.safariBalls > 0) yield* speech.say("TimesUpText");
  yield* speech.say("GameOverText");
  yield* speech.closeText();
  setEvent(game, "SAFARI_GAME_OVER");
  setStageOf(game, GATE, LEAVING_STAGE);
  const map = data.id("map", GATE);
  const { cellX, cellY } = data.map(map).warps[GATE_WARP];
  speaker.play("SFX_GO_OUTSIDE");
  yield* field.travel({ map, cellX, cellY }, throughDoor);
}
