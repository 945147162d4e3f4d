/** Pikachu is caught and handed over, and the rival takes Eevee. */

import { mapScript } from "../map-script.ts";
import { oaksLab } from "./lab.ts";
import { palletTown } from "./town.ts";

/** Its script index stays 0. */
const bedroom = mapScript("REDS_HOUSE_2F", { enter: undefined });

export const pallet = [bedroom, palletTown, oaksLab];
