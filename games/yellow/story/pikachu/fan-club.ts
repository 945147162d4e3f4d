/** Pikachu falls for the club's Clefairy: on the first visit, and on one in ten after that. */

import type { Scene, Script } from "../map-script.ts";
import { type Addition, visiting } from "./additions.ts";

const STAGE = { unmet: 0, met: 1 };
/** In 256. */
const CHANCE_AGAIN = 25;
const EMOTION = { smitten: 29, tornAway: 30 };

export const fanClub: readonly Addition[] = [
  ["VERMILION_CITY", visiting(false)],
  ["POKEMON_FAN_CLUB", () => ({
    triggers: [{ when: ({ partner }) => !partner.isVisiting, play: arrive }],
    partnerEmotion: ({ partner }) => partner.isStaying ? EMOTION.tornAway : undefined,
  })],
];

function* arrive(scene: Scene): Script {
  const { partner } = scene;
  partner.isVisiting = true;
  if (scene.stage === STAGE.met && scene.random() >= CHANCE_AGAIN || !partner.isWell) return;
  scene.stage = STAGE.met;
  yield* partner.emote("shock");
  yield* partner.walk(["up", "right 3", "up"]);
  scene.face("PokemonFanClubClefairyText", "down");
  yield* partner.express(EMOTION.smitten);
  partner.isStaying = true;
}
