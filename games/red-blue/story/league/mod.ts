/** The last badge, and the way from it to the Hall of Fame. */

import { championsRoom, hallOfFame } from "./champion.ts";
import { eliteFour } from "./elite-four.ts";
import { route23 } from "./route-23.ts";
import { victoryRoad } from "./victory-road.ts";
import { viridianGym } from "./viridian-gym.ts";

export const league = [
  viridianGym,
  route23,
  ...victoryRoad,
  ...eliteFour,
  championsRoom,
  hallOfFame,
];
