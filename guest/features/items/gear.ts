/** Items that act on the player or the world. */

import { returnTo } from "../../world/landing.ts";
import { byEscape } from "../../world/transitions.ts";
import { setTravel } from "../../world/travel.ts";
import { hiddenItemNear } from "../hidden-events/hidden.ts";
import type { Game } from "../../game.ts";
import { STATUS_FLAGS } from "../../rules/progress.ts";
import type { Script } from "../../base/script.ts";
import { announce, type Held, notNow, type Use } from "./use.ts";

const FINDER_BEEPS = 4;

/** Each sleeper's cell, and the events that say it has gone and that it has been woken. */
const SLEEPERS: Readonly<Record<string, readonly [number, number, string, string] | undefined>> = {
  ROUTE_12: [10, 62, "BEAT_ROUTE12_SNORLAX", "FIGHT_ROUTE12_SNORLAX"],
  ROUTE_16: [26, 10, "BEAT_ROUTE16_SNORLAX", "FIGHT_ROUTE16_SNORLAX"],
};

/** For an item whose whole use is in the field, with the menus closed. */
const inField = (sequel: (game: Game) => Script): Use =>
  function* (game) {
    yield* game.speaker.finish();
    return sequel(game);
  };

export const repel = (steps: number): Use =>
  function* (game, item) {
    game.progress.repelSteps = steps;
    item.spend();
    yield* announce(game, item);
    yield* game.textBox.close();
  };

/** `ItemUseBicycle`. */
export const bicycle: Use = function* (game, item) {
  const { progress: { travel, statusFlags }, scene, world } = game;
  if (statusFlags.has(STATUS_FLAGS.alwaysOnBike)) return yield* scene.say("CannotGetOffHereText");
  if (travel === "surf") return yield* notNow(game);
  if (travel === "bike" || world.area.tileset.allowsBicycle) return mountOrDismount(game, item);
  yield* scene.say("NoCyclingAllowedHereText");
};

function* mountOrDismount(game: Game, { displayName }: Held): Script {
  const mounts = game.progress.travel === "walk";
  setTravel(game, mounts ? "bike" : "walk");
  const text = mounts ? "GotOnBicycleText" : "GotOffBicycleText";
  yield* game.scene.say(text, { wStringBuffer: displayName });
  game.textBox.dismiss();
}

export const escapeRope: Use = function* (game, item) {
  if (!canEscape(game)) return yield* notNow(game);
  item.spend();
  return escape(game);
};

export function canEscape({ world: { area } }: Game): boolean {
  return area.tileset.allowsEscapeRope !== 0 && area.map.name !== "AGATHAS_ROOM";
}

/** Back to the last Pokémon Center. It ends a Safari Game too. */
export function* escape(game: Game): Script {
  const { data, progress, scene } = game;
  const onSafari = data.find("event", "IN_SAFARI_ZONE");
  if (onSafari !== undefined) {
    scene.set(onSafari, false);
    scene.setStageOf("SAFARI_ZONE_GATE", 0);
  }
  progress.safariBalls = 0;
  yield* returnTo(game, progress.healingMap, byEscape);
}

export const itemfinder = inField(function* (game) {
  const found = hiddenItemNear(game);
  for (let beep = 0; found && beep < FINDER_BEEPS; beep++) {
    yield* game.speaker.playWhole("SFX_HEALING_MACHINE");
    yield* game.speaker.playWhole("SFX_PURCHASE");
  }
  yield* game.scene.say(found ? "ItemfinderFoundItemText" : "ItemfinderFoundNothingText");
  game.textBox.dismiss();
});

/** `ItemUsePokeFlute`. The map's script does the waking. */
export const flute = inField(function* ({ scene, speaker, textBox, world }) {
  const [cellX = 0, cellY = 0, gone, woken] = SLEEPERS[world.area.map.name] ?? [];
  const isBeside = Math.abs(scene.cellX - cellX) + Math.abs(scene.cellY - cellY) === 1;
  const wakes = gone && woken && isBeside && !scene.has(gone);
  yield* scene.say(wakes ? "PlayedFluteHadEffectText" : "PlayedFluteNoEffectText");
  if (wakes) {
    speaker.stop();
    speaker.play("SFX_POKEFLUTE");
    yield* speaker.finishMusic();
    scene.resumeMapSong();
    scene.set(woken);
  }
  textBox.dismiss();
});

export const coinCase: Use = ({ scene, progress }) =>
  scene.say("CoinCaseNumCoinsText", { wPlayerCoins: progress.coins });
