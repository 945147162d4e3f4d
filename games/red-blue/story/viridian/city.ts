import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { asks, saysUntil } from "../small-talk.ts";

const ALL_BADGES_BUT_EARTH = 0x7f;

export const viridianCity = mapScript("VIRIDIAN_CITY", {
  enter(scene) {
    if (scene.progress.badges === ALL_BADGES_BUT_EARTH) scene.set("VIRIDIAN_GYM_OPEN");
  },
  triggers: [
    { at: [[32, 8]], when: (scene) => !scene.has("VIRIDIAN_GYM_OPEN"), play: gymIsLocked },
    { at: [[19, 9]], when: (scene) => !scene.has("GOT_POKEDEX"), play: oldManBarsTheRoad },
  ],
  talk: {
    ViridianCityOldManSleepyText: oldManBarsTheRoad,
    ViridianCityOldManText: oldManTeachesCatching,
    ViridianCityGambler1Text: (scene) =>
      scene.say(
        scene.progress.badges === ALL_BADGES_BUT_EARTH || scene.has("BEAT_VIRIDIAN_GYM_GIOVANNI")
          ? "ViridianCityGambler1Text.GymLeaderReturnedText"
          : "ViridianCityGambler1Text.GymAlwaysClosedText",
      ),
    ViridianCityGirlText: saysUntil(
      "GOT_POKEDEX",
      "ViridianCityGirlText.HasntHadHisCoffeeYetText",
      "ViridianCityGirlText.WhenIGoShopText",
    ),
    ViridianCityYoungster2Text: asks(
      "ViridianCityYoungster2Text.YouWantToKnowAboutText",
      "ViridianCityYoungster2Text.CaterpieAndWeedleDescriptionText",
      "ViridianCityYoungster2Text.OkThenText",
    ),
    ViridianCityFisherText: givesOnce("TM_DREAM_EATER", {
      offer: "ViridianCityFisherText.YouCanHaveThisText",
      received: "ViridianCityFisherText.ReceivedTM42Text",
      noRoom: "ViridianCityFisherText.TM42NoRoomText",
      after: "ViridianCityFisherText.TM42ExplanationText",
      onReceipt: "GOT_TM42",
    }),
  },
});

function* gymIsLocked(scene: Scene): Script {
  yield* scene.say("ViridianCityGymLockedText");
  yield* scene.turnAway("down");
}

function* oldManBarsTheRoad(scene: Scene): Script {
  yield* scene.say("ViridianCityOldManSleepyText.PrivatePropertyText");
  yield* scene.turnAway("down");
}

function* oldManTeachesCatching(scene: Scene): Script {
  const inAHurry = yield* scene.ask("ViridianCityOldManText.HadMyCoffeeNowText");
  if (inAHurry) return yield* scene.say("ViridianCityOldManText.TimeIsMoneyText");
  yield* scene.say("ViridianCityOldManText.KnowHowToCatchPokemonText");
  yield* scene.battle({ ...scene.role("lesson"), level: 5, style: "lesson" });
  yield* scene.say("ViridianCityOldManYouNeedToWeakenTheTargetText");
}
