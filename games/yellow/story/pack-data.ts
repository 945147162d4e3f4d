/** What the engine's features must know of Kanto, where Yellow's differs from Red's. */

import type { PackData } from "../../../guest/script/mod.ts";
import { redBlueData } from "../../red-blue/story/pack-data.ts";
import { residents } from "./residents.ts";
import { pikachu } from "./pikachu/data.ts";

export const yellowData = {
  ...redBlueData,
  trainers: {
    ...redBlueData.trainers,
    // His moves are in the cartridge's table.
    RIVAL3: { ...redBlueData.trainers.RIVAL3, specialMoves: undefined },
  },
  noEscape: [...redBlueData.noEscape, "BILLS_HOUSE", "POKEMON_FAN_CLUB"],
  noBikeSong: [
    "ROUTE_23",
    "VICTORY_ROAD_1F",
    "VICTORY_ROAD_2F",
    "VICTORY_ROAD_3F",
    "INDIGO_PLATEAU",
  ],
  partner: pikachu,
  residents,
  creditsTicks: { plain: 152, withCreature: 167 },
  evolveOnArrival: ["KADABRA", "GRAVELER", "MACHOKE", "HAUNTER"],
} satisfies PackData;
