/** Two in Pewter City who notice Pikachu. */

import { gymGuide } from "../../red-blue/story/pewter/gym.ts";
import { fromRed } from "./from-red.ts";
import { mapScript } from "./map-script.ts";

/** The least happiness at which the hiker sees that it is fond of the player. */
const FOND = 101;

const gym = mapScript("PEWTER_GYM", {
  talk: {
    PewterGymGuideText: (scene) =>
      fromRed(gymGuide)(scene, scene.partner.isWithPlayer ? "PewterGymText_5c41c" : undefined),
  },
});

const museum = mapScript("MUSEUM_2F", {
  talk: {
    Museum2FHikerText(scene) {
      const { isWithPlayer, happiness } = scene.partner;
      if (!isWithPlayer) return scene.say("Museum2FText_5c20e");
      return scene.say(happiness < FOND ? "Museum2FText_5c213" : "Museum2FText_5c218");
    },
  },
});

export const pewter = [gym, museum];
