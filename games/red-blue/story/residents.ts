import type { PackData } from "../../../guest/script/mod.ts";

/** Pets, sleepers and the zoo. Bill, and the Copycat's dolls, are no species and keep their sprites. */
export const residents: PackData["residents"] = {
  CELADON_CITY: [["POLIWRATH", 30, 12]],
  CELADON_MANSION_1F: [["MEOWTH", 0, 5], ["CLEFAIRY", 1, 8], ["NIDORAN_F", 4, 4]],
  CERULEAN_CITY: [["SLOWBRO", 28, 26]],
  COPYCATS_HOUSE_1F: [["CHANSEY", 1, 4]],
  COPYCATS_HOUSE_2F: [["DODUO", 4, 6]],
  FUCHSIA_CITY: [
    ["CHANSEY", 31, 5],
    ["VOLTORB", 25, 6],
    ["KANGASKHAN", 12, 6],
    ["SLOWPOKE", 30, 12],
    ["LAPRAS", 8, 17],
    // The zoo has the fossil that the player left behind.
    ["OMANYTE", 6, 5, "GOT_DOME_FOSSIL"],
    ["KABUTO", 6, 5, "GOT_HELIX_FOSSIL"],
  ],
  LAVENDER_CUBONE_HOUSE: [["CUBONE", 3, 5]],
  MR_FUJIS_HOUSE: [["PSYDUCK", 6, 4], ["NIDORINO", 1, 3]],
  PEWTER_NIDORAN_HOUSE: [["NIDORAN_M", 4, 5]],
  PEWTER_POKECENTER: [["JIGGLYPUFF", 1, 3]],
  POKEMON_FAN_CLUB: [["PIKACHU", 6, 4], ["SEEL", 1, 4]],
  ROUTE_12: [["SNORLAX", 10, 62]],
  ROUTE_16: [["SNORLAX", 26, 10]],
  ROUTE_16_FLY_HOUSE: [["FEAROW", 6, 4]],
  SAFFRON_CITY: [["PIDGEOT", 31, 12]],
  SAFFRON_PIDGEY_HOUSE: [["PIDGEY", 0, 4]],
  SS_ANNE_1F_ROOMS: [["WIGGLYTUFF", 3, 11]],
  SS_ANNE_B1F_ROOMS: [["MACHOKE", 11, 12]],
  VERMILION_CITY: [["MACHOP", 29, 9]],
  VERMILION_PIDGEY_HOUSE: [["PIDGEY", 3, 5]],
  VIRIDIAN_NICKNAME_HOUSE: [["SPEAROW", 5, 5]],
};
