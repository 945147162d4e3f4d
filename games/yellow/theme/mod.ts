/** The look of Yellow, which is Red's but for what is new or redrawn. */

import type { Look } from "../../../schema/look/mod.ts";
import { kantoLook } from "../../red-blue/theme/mod.ts";
import { beachHouse } from "./beach-house.ts";
import { cavern } from "./cavern.ts";
import { overworld } from "./overworld.ts";
import { people } from "./people.ts";
import { pictures } from "./pictures.ts";
import { pokecenter } from "./pokecenter.ts";

export const yellowLook: Look = {
  ...kantoLook,
  tilesets: {
    ...kantoLook.tilesets,
    BEACH_HOUSE: beachHouse,
    CAVERN: cavern,
    MART: pokecenter,
    OVERWORLD: overworld,
    POKECENTER: pokecenter,
  },
  people,
  pictures,
};
