/** The Rocket Hideout. Its arrow tiles are map data, and its lift is with the others. */

import { mapScript, type Scene, type Script } from "../map-script.ts";

const FLOOR = 0x0e;

const topFloor = mapScript("ROCKET_HIDEOUT_B1F", {
  // GLITCH: the event that would say that the door has been heard is never set.
  enter(scene) {
    if (scene.has("BEAT_ROCKET_HIDEOUT_1_TRAINER_4")) scene.speaker.play("SFX_GO_INSIDE");
  },
  doors: [{
    at: [12, 8],
    shut: 0x54,
    open: FLOOR,
    isOpen: (scene) =>
      scene.has("BEAT_ROCKET_HIDEOUT_1_TRAINER_4") || scene.has("ENTERED_ROCKET_HIDEOUT"),
  }],
});

const bottomFloor = mapScript("ROCKET_HIDEOUT_B4F", {
  enter: unlockOffice,
  afterBattle: unlockOffice,
  doors: [{
    at: [12, 5],
    shut: 0x2d,
    open: FLOOR,
    isOpen: (scene) => scene.has("ROCKET_HIDEOUT_4_DOOR_UNLOCKED"),
  }],
  talk: {
    RocketHideoutB4FGiovanniText: meetGiovanni,
    *RocketHideoutB4FRocket3Text(scene, talk) {
      if (!scene.has(talk.beatenEvent)) return yield* scene.challenge(talk);
      yield* scene.say("RocketHideoutB4FRocket3AfterBattleText.Text");
      if (scene.has("ROCKET_DROPPED_LIFT_KEY")) return;
      scene.set("ROCKET_DROPPED_LIFT_KEY");
      scene.toggle("ROCKET_HIDEOUT_B4F_ITEM_5", true);
    },
  },
});

function unlockOffice(scene: Scene): void {
  if (
    scene.has("BEAT_ROCKET_HIDEOUT_4_TRAINER_0") && scene.has("BEAT_ROCKET_HIDEOUT_4_TRAINER_1")
  ) {
    scene.set("ROCKET_HIDEOUT_4_DOOR_UNLOCKED");
  }
}

function* meetGiovanni(scene: Scene): Script {
  const farewell = "RocketHideoutB4FGiovanniHopeWeMeetAgainText";
  if (scene.has("BEAT_ROCKET_HIDEOUT_GIOVANNI")) return yield* scene.say(farewell);
  yield* scene.say("RocketHideoutB4FGiovanniText.ImpressedYouGotHereText");
  const defeated = "RocketHideoutB4FGiovanniText.WhatCannotBeText";
  yield* scene.fight("RocketHideoutB4FGiovanniText", defeated);
  scene.set("BEAT_ROCKET_HIDEOUT_GIOVANNI");
  yield* scene.converse(farewell);
  yield* scene.fade("black");
  scene.toggle("ROCKET_HIDEOUT_B4F_GIOVANNI", false);
  // He leaves the Silph Scope behind.
  scene.toggle("ROCKET_HIDEOUT_B4F_ITEM_4", true);
  yield* scene.fade("in");
}

export const hideout = [topFloor, bottomFloor];
