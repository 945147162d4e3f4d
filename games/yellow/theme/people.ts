/** Red's outfits, and those of the people and creatures that Yellow adds. */

import type { Look } from "../../../schema/look/mod.ts";
import { people as red } from "../../red-blue/theme/people.ts";

export const people: Look["people"] = {
  materials: {
    ...red.materials,
  },
  outfits: [
    ...red.outfits,
  ],
};
