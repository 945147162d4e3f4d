/** The look of Yellow, which is Red's but for what is new. */

import type { Look } from "../../../schema/look/mod.ts";
import { kantoLook } from "../../red-blue/theme/mod.ts";

const { OVERWORLD, HOUSE } = kantoLook.tilesets;

/** Yellow's bollards have gaps in their outline. */
const things = OVERWORLD.things!.filter(({ name }) => name !== "boulder");

export const yellowLook: Look = {
  ...kantoLook,
  tilesets: { ...kantoLook.tilesets, OVERWORLD: { ...OVERWORLD, things }, BEACH_HOUSE: HOUSE },
};
