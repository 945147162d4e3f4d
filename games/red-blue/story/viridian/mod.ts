/** The parcel, the old man, and the road west to the League. */

import { viridianCity } from "./city.ts";
import { nicknameHouse, viridianMart } from "./houses.ts";
import { leagueGate } from "./league-gate.ts";
import { route22 } from "./route-22.ts";

export const viridian = [viridianCity, viridianMart, nicknameHouse, route22, leagueGate];
