import type { PackData } from "../../../guest/script/mod.ts";
import { residents as inRed } from "../../red-blue/story/residents.ts";

/** The maps where a Chansey stands beside the nurse. */
const CENTERS = [
  "VIRIDIAN_POKECENTER",
  "PEWTER_POKECENTER",
  "MT_MOON_POKECENTER",
  "CERULEAN_POKECENTER",
  "VERMILION_POKECENTER",
  "ROCK_TUNNEL_POKECENTER",
  "LAVENDER_POKECENTER",
  "CELADON_POKECENTER",
  "FUCHSIA_POKECENTER",
  "SAFFRON_POKECENTER",
  "CINNABAR_POKECENTER",
] as const;

export const residents: PackData["residents"] = {
  ...inRed,
  ...Object.fromEntries(CENTERS.map((map) => [map, [...inRed?.[map] ?? [], ["CHANSEY", 4, 1]]])),
  INDIGO_PLATEAU_LOBBY: [["CHANSEY", 8, 5]],
  CERULEAN_CITY: [["ELECTRODE", 28, 26]],
  CERULEAN_MELANIES_HOUSE: [["BULBASAUR", 4, 1], ["ODDISH", 1, 4], ["SANDSHREW", 5, 3]],
  POKEMON_FAN_CLUB: [["CLEFAIRY", 6, 4], ["SEEL", 1, 4]],
  SUMMER_BEACH_HOUSE: [["PIKACHU", 5, 3]],
};
