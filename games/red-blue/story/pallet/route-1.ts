import { mapScript } from "../map-script.ts";

export const route1 = mapScript("ROUTE_1", {
  talk: {
    *Route1Youngster1Text(scene) {
      if (scene.has("GOT_POTION_SAMPLE")) {
        return yield* scene.say("Route1Youngster1Text.AlsoGotPokeballsText");
      }
      // GLITCH: the sample counts as given even if the bag has no room for it.
      scene.set("GOT_POTION_SAMPLE");
      yield* scene.say("Route1Youngster1Text.MartSampleText");
      yield* scene.give("POTION", {
        received: "Route1Youngster1Text.GotPotionText",
        noRoom: "Route1Youngster1Text.NoRoomText",
      });
    },
  },
});
