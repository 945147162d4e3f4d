/** From the bedroom to the Pokédex. */

import { bedroom, bluesHouse, redsHouse } from "./homes.ts";
import { oaksLab } from "./lab.ts";
import { route1 } from "./route-1.ts";
import { palletTown } from "./town.ts";

export const pallet = [bedroom, redsHouse, bluesHouse, palletTown, oaksLab, route1];
