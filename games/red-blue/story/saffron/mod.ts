/** The thirsty guards, the dojo, Silph Co. and the Marsh Badge. */

import { dojo } from "./dojo.ts";
import { saffronGates } from "./guards.ts";
import { saffronGym } from "./gym.ts";
import { saffronHouses } from "./houses.ts";
import { boardroom } from "./silph-boardroom.ts";
import { silphOffices } from "./silph-offices.ts";
import { seventhFloor } from "./silph-rival.ts";

export const saffron = [
  ...saffronGates,
  ...saffronHouses,
  dojo,
  ...silphOffices,
  seventhFloor,
  boardroom,
  saffronGym,
];
