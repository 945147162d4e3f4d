/** The limits of a Safari Game. Starting one is the gate's script's job. */

import type { Game } from "../game.ts";
import type { Script } from "../base/script.ts";
import { throughDoor } from "./transitions.ts";

const GATE = "SAFARI_ZONE_GATE";
const GATE_WARP = 3;
/** `SCRIPT_SAFARIZONEGATE_LEAVING_SAFARI`. */
const LEAVING_STAGE = 5;

export function isInSafariZone({ world: { area: { map } } }: Game): boolean {
  return map.name.startsWith("SAFARI_ZONE") && map.name !== GATE;
}

export function isOnSafari(game: Game): boolean {
  return isInSafariZone(game) && game.scene.has("IN_SAFARI_ZONE");
}

/** `SafariZoneGameOver`: the player is called back to the gate. */
export function* endSafari({ data, field, progress, scene, speaker }: Game): Script {
  speaker.stop();
  speaker.play("SFX_SAFARI_ZONE_PA");
  if (progress.safariBalls > 0) yield* scene.say("TimesUpText");
  yield* scene.say("GameOverText");
  yield* scene.closeText();
  scene.set("SAFARI_GAME_OVER");
  scene.setStageOf(GATE, LEAVING_STAGE);
  const map = data.id("map", GATE);
  const { cellX, cellY } = data.map(map).warps[GATE_WARP];
  speaker.play("SFX_GO_OUTSIDE");
  yield* field.travel({ map, cellX, cellY }, throughDoor);
}
