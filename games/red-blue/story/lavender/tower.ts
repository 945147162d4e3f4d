/** The way up Pokémon Tower. */

import type { MapScript } from "../../../../guest/script/mod.ts";
import { delay, mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { byStarter, type RivalParty } from "../rival.ts";

const RIVAL = "PokemonTower2FRivalText";

export const rivalInTheTower = (party: RivalParty): MapScript<Names> => ({
  triggers: [{
    at: [[15, 5], [14, 6]],
    when: (scene) => !scene.has("BEAT_POKEMON_TOWER_RIVAL"),
    play(scene) {
      scene.speaker.playSong("MUSIC_MEET_RIVAL");
      scene.set("POKEMON_TOWER_RIVAL_ON_LEFT", scene.cellX === 15);
      scene.meet(RIVAL);
      return fightRival(scene, party(scene));
    },
  }],
  talk: { [RIVAL]: (scene) => fightRival(scene, party(scene)) },
});

const secondFloor = mapScript("POKEMON_TOWER_2F", rivalInTheTower(byStarter(4)));

function* fightRival(scene: Scene, party: number): Script {
  const farewell = "PokemonTower2FRivalText.HowsYourDexText";
  if (scene.has("BEAT_POKEMON_TOWER_RIVAL")) return yield* scene.say(farewell);
  yield* scene.say("PokemonTower2FRivalText.WhatBringsYouHereText");
  yield* scene.battle({
    trainer: "RIVAL2",
    party,
    defeated: "PokemonTower2FRivalText.DefeatedText",
    victory: "PokemonTower2FRivalText.VictoryText",
  });
  scene.set("BEAT_POKEMON_TOWER_RIVAL");
  yield* scene.converse(farewell);
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.walkTo(RIVAL, 18, 9);
  scene.toggle("POKEMON_TOWER_2F_RIVAL", false);
  scene.resumeMapSong();
}

const isInCircle = ({ cellX, cellY }: Scene) => cellX >> 1 === 5 && cellY >> 1 === 4;

const fifthFloor = mapScript("POKEMON_TOWER_5F", {
  isCalm: (scene) => scene.has("IN_PURIFIED_ZONE"),
  watch(scene) {
    const wasInCircle = scene.has("IN_PURIFIED_ZONE");
    scene.set("IN_PURIFIED_ZONE", isInCircle(scene));
    return isInCircle(scene) && !wasInCircle ? purify(scene) : undefined;
  },
});

function* purify(scene: Scene): Script {
  scene.healParty();
  yield* scene.fade("white");
  yield* scene.fade("in");
  yield* scene.say("PokemonTower5FPurifiedZoneText");
}

const sixthFloor = mapScript("POKEMON_TOWER_6F", {
  triggers: [{
    at: [[10, 16]],
    when: (scene) => !scene.has("BEAT_GHOST_MAROWAK"),
    play: faceGhost,
  }],
});

function* faceGhost(scene: Scene): Script {
  yield* scene.say("PokemonTower6FBeGoneText");
  const ghost = !scene.hasItem("SILPH_SCOPE");
  const outcome = yield* scene.battle({ ...scene.role("ghost"), restless: true, ghost });
  // GLITCH: escaping with a Poké Doll counts as a win.
  if (outcome !== "won" && outcome !== "escaped") return yield* scene.turnAway("right");
  scene.set("BEAT_GHOST_MAROWAK");
  yield* scene.say("PokemonTower6FGhostWasCubonesMotherText");
  yield* scene.cry(scene.role("ghost").species);
  yield* delay(30);
  scene.dropText();
  yield* scene.say("PokemonTower6FSoulWasCalmedText");
}

export const tower = [secondFloor, fifthFloor, sixthFloor];
