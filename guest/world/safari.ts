/** The limits of a Safari Game. Starting one is the gate's script's job. */

import type { Script } from "../base/script.ts";
import type { Safari } from "../data/pack-data.ts";
import { throughDoor } from "./transitions.ts";
import { hasEvent, setEvent, setStageOf } from "./story-flags.ts";
import type { WorldContext } from "./world.ts";
import type { FieldContext } from "./context.ts";

export function isInSafariZone({ data, world }: WorldContext): boolean {
  return data.pack.safari?.maps.has(world.area.map.name) === true;
}

/** The Safari Game that is being played on this map, if any. */
export function safariUnderWay(game: WorldContext): Safari | undefined {
  const { safari } = game.data.pack;
  if (safari?.maps.has(game.world.area.map.name) && hasEvent(game, safari.playing)) return safari;
}

/** `SafariZoneGameOver`: the player is called back to the gate. */
export function* endSafari(game: FieldContext, safari: Safari): Script {
  const { data, field, progress, speech, speaker } = game;
  speaker.stop();
  speaker.play("SFX_SAFARI_ZONE_PA");
  if (progress.safariBalls > 0) yield* speech.say("TimesUpText");
  yield* speech.say("GameOverText");
  yield* speech.closeText();
  setEvent(game, safari.over);
  setStageOf(game, safari.gate, safari.gateStage);
  const map = data.id("map", safari.gate);
  const { cellX, cellY } = data.map(map).warps[safari.gateWarp];
  speaker.play("SFX_GO_OUTSIDE");
  yield* field.travel({ map, cellX, cellY }, throughDoor);
}

/** `DisplayPlayerBlackedOutText`. GLITCH: in the first releases the game goes on after a black-out. */
export function forfeitSafari(game: WorldContext): void {
  const { data, progress } = game;
  const { safari } = data.pack;
  if (!safari || !data.hasFix("safariBlackout") || !hasEvent(game, safari.playing)) return;
  progress.safariBalls = progress.safariSteps = 0;
  for (const event of [safari.playing, safari.over]) setEvent(game, event, false);
  setStageOf(game, safari.gate, 0);
}
