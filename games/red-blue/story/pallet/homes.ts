import { mapScript, type Scene, type Script } from "../map-script.ts";

const VISITED = 1;

export const bedroom = mapScript("REDS_HOUSE_2F", {
  enter(scene) {
    scene.stage = VISITED;
  },
});

export const redsHouse = mapScript("REDS_HOUSE_1F", {
  talk: {
    RedsHouse1FMomText: (scene) =>
      scene.progress.playerStarter ? rest(scene) : scene.say("RedsHouse1FMomText.WakeUpText"),
    RedsHouse1FTVText: (scene) =>
      scene.say(
        scene.facing === "up"
          ? "RedsHouse1FTVText.StandByMeMovieText"
          : "RedsHouse1FTVText.WrongSideText",
      ),
  },
});

function* rest(scene: Scene): Script {
  yield* scene.say("RedsHouse1FMomYouShouldRestText");
  yield* scene.rest();
  yield* scene.say("RedsHouse1FMomLookingGreatText");
}

export const bluesHouse = mapScript("BLUES_HOUSE", {
  enter(scene) {
    scene.set("ENTERED_BLUES_HOUSE");
    scene.stage = VISITED;
  },
  talk: {
    *BluesHouseDaisySittingText(scene) {
      if (scene.has("GOT_TOWN_MAP")) return yield* scene.say("BluesHouseDaisyUseMapText");
      if (!scene.has("GOT_POKEDEX")) return yield* scene.say("BluesHouseDaisyRivalAtLabText");
      yield* scene.say("BluesHouseDaisyOfferMapText");
      yield* scene.give("TOWN_MAP", {
        received: "GotMapText",
        noRoom: "BluesHouseDaisyBagFullText",
        onReceipt: "GOT_TOWN_MAP",
        hide: "TOWN_MAP",
      });
    },
  },
});
