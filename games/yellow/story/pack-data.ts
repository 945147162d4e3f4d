/** What the engine's features must know of Kanto, where Yellow's differs from Red's. */

import type { PackData } from "../../../guest/script/mod.ts";
import { redBlueData } from "../../red-blue/story/pack-data.ts";
import { residents } from "./residents.ts";
import { pikachu } from "./pikachu/data.ts";

export const yellowData = {
  ...redBlueData,
  partner: pikachu,
  residents,
  evolveOnArrival: ["KADABRA", "GRAVELER", "MACHOKE", "HAUNTER"],
} satisfies PackData;
