/** Vermilion City, the S.S. Anne and Route 11. The way on through Rock Tunnel needs no script. */

import { vermilionCity } from "./city.ts";
import { dock } from "./dock.ts";
import { vermilionGym } from "./gym.ts";
import { fanClub, lookout, pidgeyHouse, rodHouse, tradeHouse } from "./houses.ts";
import { ssAnne } from "./ss-anne.ts";

export const vermilion = [
  vermilionCity,
  vermilionGym,
  fanClub,
  pidgeyHouse,
  rodHouse,
  tradeHouse,
  dock,
  ...ssAnne,
  lookout,
];
