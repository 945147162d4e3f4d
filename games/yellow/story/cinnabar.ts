/** In Blaine's gym, nobody behind a question will fight until it has been answered. */

import type { Talk } from "../../../guest/script/mod.ts";
import { GATED_ROOMS, isUntried, quiz } from "../../red-blue/story/cinnabar/gym.ts";
import { fromRed, inRed } from "./from-red.ts";
import { mapScript } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

const HINTS = [
  "CinnabarGymText_f2169",
  "CinnabarGymText_f216e",
  "CinnabarGymText_f2173",
  "CinnabarGymText_f2178",
  "CinnabarGymText_f217d",
  "CinnabarGymText_f2182",
] as const;

const trainers = GATED_ROOMS.map((room, index): [string, Talk<Names>] => [
  room.trainer,
  (scene, talk) =>
    fromRed(isUntried)(scene, room)
      ? scene.say(HINTS[index])
      : inRed("CINNABAR_GYM").talk![room.trainer]!(scene, talk),
]);

export const cinnabarGym = mapScript("CINNABAR_GYM", {
  hidden: { PrintCinnabarQuiz: fromRed(quiz)("CinnabarGymQuizShortIntroText") },
  talk: Object.fromEntries(trainers),
});
