import type { PackData } from "../../../guest/script/mod.ts";
import { residents as inRed } from "../../red-blue/story/residents.ts";
import { CHANSEYS } from "./centers.ts";

export const residents: PackData["residents"] = {
  ...inRed,
  ...Object.fromEntries(CHANSEYS.map(([map]) => [map, [...inRed?.[map] ?? [], ["CHANSEY", 4, 1]]])),
  INDIGO_PLATEAU_LOBBY: [["CHANSEY", 8, 5]],
  CERULEAN_CITY: [["ELECTRODE", 28, 26]],
  CERULEAN_MELANIES_HOUSE: [["BULBASAUR", 4, 1], ["ODDISH", 1, 4], ["SANDSHREW", 5, 3]],
  POKEMON_FAN_CLUB: [["CLEFAIRY", 6, 4], ["SEEL", 1, 4]],
  SUMMER_BEACH_HOUSE: [["PIKACHU", 5, 3]],
};
