/** Cerulean City, the bridge and the cape to its north, and the road south. */

import { billsHouse, cape } from "./bill.ts";
import { ceruleanCity } from "./city.ts";
import { ceruleanGym } from "./gym.ts";
import { badgeHouse, bikeShop, burgledHouse, dayCare, tradeHouse, underpass } from "./houses.ts";
import { nuggetBridge } from "./nugget-bridge.ts";

export const cerulean = [
  ceruleanCity,
  ceruleanGym,
  badgeHouse,
  bikeShop,
  burgledHouse,
  tradeHouse,
  nuggetBridge,
  cape,
  billsHouse,
  dayCare,
  underpass,
];
