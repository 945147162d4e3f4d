/** What the engine's features must know of Kanto's maps and people. */

import type { PackData } from "../../../guest/script/mod.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../../schema/records/facing.ts";
import { residents } from "./residents.ts";

export const redBlueData = {
  trainers: {
    RIVAL1: { isRival: true, winText: "Rival1WinText" },
    RIVAL2: { isRival: true },
    RIVAL3: {
      isRival: true,
      song: "MUSIC_FINAL_BATTLE",
      defeatedSong: "MUSIC_DEFEATED_GYM_LEADER",
      specialMoves: (chose) => [
        [0, "SKY_ATTACK"],
        [5, chose("starter3") ? "MEGA_DRAIN" : chose("starter1") ? "FIRE_BLAST" : "BLIZZARD"],
      ],
    },
    LANCE: { song: "MUSIC_GYM_LEADER_BATTLE" },
  },
  forcedTravel: {
    ROUTE_16: { travel: "bike", at: [[17, 10], [17, 11]] },
    ROUTE_18: { travel: "bike", at: [[33, 8], [33, 9]] },
    SEAFOAM_ISLANDS_B3F: { travel: "surf", at: [[18, 7], [19, 7]] },
    SEAFOAM_ISLANDS_B4F: { travel: "surf", at: [[4, 14], [5, 14]] },
  },
  slope: "ROUTE_17",
  safari: {
    maps: new Set([
      ...["CENTER", "EAST", "NORTH", "WEST"]
        .flatMap((part) => [`SAFARI_ZONE_${part}`, `SAFARI_ZONE_${part}_REST_HOUSE`]),
      "SAFARI_ZONE_SECRET_HOUSE",
    ]),
    playing: "IN_SAFARI_ZONE",
    over: "SAFARI_GAME_OVER",
    gate: "SAFARI_ZONE_GATE",
    gateWarp: 3,
    // `SCRIPT_SAFARIZONEGATE_LEAVING_SAFARI`.
    gateStage: 5,
  },
  residents,
  sleepers: {
    ROUTE_12: { at: [10, 62], gone: "BEAT_ROUTE12_SNORLAX", woken: "FIGHT_ROUTE12_SNORLAX" },
    ROUTE_16: { at: [26, 10], gone: "BEAT_ROUTE16_SNORLAX", woken: "FIGHT_ROUTE16_SNORLAX" },
  },
  currents: {
    SEAFOAM_ISLANDS_B4F: {
      at: [7, 11],
      slowedBy: ["SEAFOAM4_BOULDER1_DOWN_HOLE", "SEAFOAM4_BOULDER2_DOWN_HOLE"],
    },
  },
  // The cartridge goes by the first letter of a name. Only a randomised trade brings one.
  evolveOnArrival: ["GRAVELER"],
  noEscape: ["AGATHAS_ROOM"],
  secretNest: "CERULEAN_CAVE_1F",
  metBoxKeeper: "MET_BILL",
  teacher: { picture: "GamblerPic" },
  hallOfFame: "HALL_OF_FAME",
  titleShot: { at: [9, 9], height: 40, yaw: 20, pitch: 85, zoom: 1.4, time: [17, 0] },
  fightShot: { at: [11, -9], height: 20, yaw: 0, pitch: 86, zoom: 1, time: [18, 0] },
  introduction: { map: "OAKS_LAB", at: [5, 4] },
  creditsFlight: [
    ["INDIGO_PLATEAU", 10, 6, DOWN, 68],
    ["ROUTE_23", 9, 84, DOWN, 60],
    ["CINNABAR_ISLAND", 2, 13, RIGHT, 68],
    ["SAFFRON_CITY", 28, 31, LEFT, 68],
    ["FUCHSIA_CITY", 8, 16, RIGHT, 60],
    ["CELADON_CITY", 24, 15, LEFT, 68],
    ["LAVENDER_TOWN", 2, 15, RIGHT, 68],
    ["VERMILION_CITY", 28, 20, LEFT, 60],
    ["ROUTE_24", 10, 32, UP, 68],
    ["PEWTER_CITY", 22, 28, LEFT, 68],
    ["VIRIDIAN_CITY", 19, 12, DOWN, 60],
    ["ROUTE_1", 10, 18, DOWN, 68],
  ],
} satisfies PackData;
