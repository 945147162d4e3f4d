/** Items that act on the player or the world. */

import { returnTo } from "../../world/landing.ts";
import { byEscape } from "../../world/transitions.ts";
import { resumeMapSong, setTravel } from "../../world/travel.ts";
import { hiddenItemNear } from "../hidden-events/hidden.ts";
import { STATUS_FLAGS } from "../../rules/progress.ts";
import type { Script } from "../../base/script.ts";
import { hasEvent, setEvent, setStageOf } from "../../world/story-flags.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import type { MenuContext } from "../context.ts";
import { announce, type HeldItem, notNow, type Use } from "./use.ts";
import { showEmotion } from "../partner/emotions.ts";

const FINDER_BEEPS = 4;

/** For an item whose whole use is in the field, with the menus closed. */
const inField = (followUp: (game: MenuContext) => Script): Use =>
  function* (game) {
    yield* game.speaker.finish();
    return followUp(game);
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
  const { progress: { travel, statusFlags }, speech, world } = game;
  if (statusFlags.has(STATUS_FLAGS.alwaysOnBike)) return yield* speech.say("CannotGetOffHereText");
  if (travel === "surf") return yield* notNow(game);
  if (travel === "bike" || world.area.tileset.allowsBicycle) return mountOrDismount(game, item);
  yield* speech.say("NoCyclingAllowedHereText");
};

function* mountOrDismount(game: WorldContext, { displayName }: HeldItem): Script {
  const mounts = game.progress.travel === "walk";
  setTravel(game, mounts ? "bike" : "walk");
  const text = mounts ? "GotOnBicycleText" : "GotOffBicycleText";
  yield* game.speech.say(text, { wStringBuffer: displayName });
  game.textBox.dismiss();
}

export const escapeRope: Use = function* (game, item) {
  if (!canEscape(game)) return yield* notNow(game);
  item.spend();
  return escape(game);
};

export function canEscape({ data, world: { area } }: WorldContext): boolean {
  return area.tileset.allowsEscapeRope !== 0 && !data.pack.noEscape?.includes(area.map.name);
}

/** Back to the last Pokémon Center. It ends a Safari Game too. */
export function* escape(game: FieldContext): Script {
  const { data, progress } = game;
  const { safari } = data.pack;
  if (safari && data.find("event", safari.playing) !== undefined) {
    setEvent(game, safari.playing, false);
    setStageOf(game, safari.gate, 0);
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
  yield* game.speech.say(found ? "ItemfinderFoundItemText" : "ItemfinderFoundNothingText");
  game.textBox.dismiss();
});

/** `ItemUsePokeFlute`. The map's script does the waking. */
export const flute = inField(function* (game) {
  const { data, speech, speaker, textBox, world: { area, player: { cellX, cellY } } } = game;
  const isBeside = (x: number, y: number) => Math.abs(cellX - x) + Math.abs(cellY - y) === 1;
  const sleeper = data.pack.sleepers?.[area.map.name];
  const wakes = sleeper && !hasEvent(game, sleeper.gone) && isBeside(...sleeper.at);
  const { partner } = game.progress;
  const waking = partner.isStaying && isBeside(partner.cellX, partner.cellY)
    ? data.pack.partner?.naps?.[area.map.name]
    : undefined;
  const hasEffect = wakes || waking !== undefined;
  yield* speech.say(hasEffect ? "PlayedFluteHadEffectText" : "PlayedFluteNoEffectText");
  if (hasEffect) {
    speaker.stop();
    speaker.play("SFX_POKEFLUTE");
    yield* speaker.finishMusic();
    resumeMapSong(game);
  }
  if (wakes) setEvent(game, sleeper.woken);
  textBox.dismiss();
  if (waking !== undefined) yield* showEmotion(game, waking);
});

export const coinCase: Use = ({ speech, progress }) =>
  speech.say("CoinCaseNumCoinsText", { wPlayerCoins: progress.coins });
