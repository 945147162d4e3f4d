import { mapScript, type Scene, type Script } from "../map-script.ts";
import { asks } from "../small-talk.ts";
import { MUSEUM_STAGE } from "./museum.ts";

const MUSEUM_GUIDE = "PewterCitySuperNerd1Text";
const GYM_GUIDE = "PewterCityYoungsterText";

export const pewterCity = mapScript("PEWTER_CITY", {
  enter(scene) {
    scene.setStageOf("MUSEUM_1F", MUSEUM_STAGE.selling);
    scene.set("BOUGHT_MUSEUM_TICKET", false);
  },
  triggers: [{
    at: [[35, 17], [36, 17], [37, 18], [37, 19]],
    when: (scene) => !scene.has("BEAT_BROCK"),
    play: showTheGym,
  }],
  talk: {
    [GYM_GUIDE]: showTheGym,
    [MUSEUM_GUIDE]: showTheMuseum,
    PewterCitySuperNerd2Text: asks(
      "PewterCitySuperNerd2Text.DoYouKnowWhatImDoingText",
      "PewterCitySuperNerd2Text.ThatsRightText",
      "PewterCitySuperNerd2Text.ImSprayingRepelText",
    ),
  },
});

function* showTheMuseum(scene: Scene): Script {
  if (yield* scene.ask("PewterCitySuperNerd1Text.DidYouCheckOutMuseumText")) {
    return yield* scene.say("PewterCitySuperNerd1Text.WerentThoseFossilsAmazingText");
  }
  yield* scene.converse("PewterCitySuperNerd1Text.YouHaveToGoText");
  scene.speaker.playSong("MUSIC_MUSEUM_GUY");
  yield* scene.follow(MUSEUM_GUIDE, ["up 6", "left 13", "up 3", "left"]);
  scene.face(MUSEUM_GUIDE, "up");
  scene.resumeMapSong();
  yield* scene.say("PewterCitySuperNerd1ItsRightHereText");
  yield* scene.walk(MUSEUM_GUIDE, ["down 4"]);
  yield* scene.blink(() => scene.place(MUSEUM_GUIDE));
}

function* showTheGym(scene: Scene): Script {
  scene.meet(GYM_GUIDE);
  yield* scene.converse("PewterCityYoungsterText.YoureATrainerFollowMeText");
  scene.speaker.playSong("MUSIC_MUSEUM_GUY");
  yield* scene.follow(GYM_GUIDE, ["down 2", "left 15", "up 5", "left 11", "down 5", "right 3"]);
  scene.face(GYM_GUIDE, "left");
  scene.resumeMapSong();
  yield* scene.say("PewterCityYoungsterGoTakeOnBrockText");
  yield* scene.walk(GYM_GUIDE, ["right 5"]);
  yield* scene.blink(() => scene.place(GYM_GUIDE));
}
