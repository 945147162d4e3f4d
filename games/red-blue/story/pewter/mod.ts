/** The museum, and the Boulder Badge. */

import { pewterCity } from "./city.ts";
import { pewterGym } from "./gym.ts";
import { nidoranHouse, pewterCenter } from "./houses.ts";
import { museum } from "./museum.ts";

export const pewter = [pewterCity, museum, pewterGym, nidoranHouse, pewterCenter];
