import { mapScript } from "../map-script.ts";

export const cinnabarIsland = mapScript("CINNABAR_ISLAND", {
  enter(scene) {
    scene.set("MANSION_SWITCH_ON", false);
    scene.set("LAB_STILL_REVIVING_FOSSIL", false);
  },
  triggers: [{
    at: [[18, 4]],
    when: (scene) => !scene.hasItem("SECRET_KEY"),
    *play(scene) {
      scene.face("player", "up");
      yield* scene.say("CinnabarIslandDoorIsLockedText");
      yield* scene.turnAway("down");
    },
  }],
});
