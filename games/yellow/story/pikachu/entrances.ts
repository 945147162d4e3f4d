/** Where Pikachu appears after a warp. */

import type { Entrance, PartnerWarp } from "../../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "../names.ts";

const maps = (...names: Names["map"][]): readonly string[] => names;

const ENTERED_FROM_A_SIDE = maps(
  "VICTORY_ROAD_2F",
  "ROUTE_7_GATE",
  "ROUTE_8_GATE",
  "ROUTE_11_GATE_1F",
  "ROUTE_15_GATE_1F",
  "ROUTE_16_GATE_1F",
  "ROUTE_18_GATE_1F",
);
const HAVE_A_BACK_DOOR = maps(
  "ROUTE_22_GATE",
  "VIRIDIAN_FOREST_NORTH_GATE",
  "CERULEAN_BADGE_HOUSE",
  "CERULEAN_TRASHED_HOUSE",
  "VERMILION_DOCK",
  "CELADON_MANSION_1F",
  "ROUTE_2_GATE",
  "FUCHSIA_GOOD_ROD_HOUSE",
);
const CAVES = maps("MT_MOON_B1F", "ROCK_TUNNEL_1F");
const INNER_ROOMS = maps(
  "VIRIDIAN_FOREST",
  "SAFARI_ZONE_CENTER_REST_HOUSE",
  "SAFARI_ZONE_WEST_REST_HOUSE",
  "SAFARI_ZONE_EAST_REST_HOUSE",
  "SAFARI_ZONE_NORTH_REST_HOUSE",
  "SAFARI_ZONE_SECRET_HOUSE",
  "SILPH_CO_ELEVATOR",
  "CELADON_MART_ELEVATOR",
  "CINNABAR_LAB_TRADE_ROOM",
  "CINNABAR_LAB_METRONOME_ROOM",
  "CINNABAR_LAB_FOSSIL_ROOM",
);
const LEAD_NORTH = maps("ROUTE_22_GATE", "ROUTE_2_GATE");

const WAYS: Record<PartnerWarp["way"], (warp: PartnerWarp) => Entrance> = {
  /** `SetPikachuSpawnOutside`. */
  in({ to, facing }) {
    if (to === "OAKS_LAB") return "left";
    if (ENTERED_FROM_A_SIDE.includes(to)) return "below";
    const isNarrow = CAVES.includes(to) || facing === "down" && HAVE_A_BACK_DOOR.includes(to);
    return isNarrow ? "underfootFacingDown" : "right";
  },

  /** `SetPikachuSpawnWarpPad`. */
  within({ to, facing }) {
    const hasRoom = INNER_ROOMS.includes(to) ||
      to === "VIRIDIAN_FOREST_NORTH_GATE" && facing === "up" ||
      to === "VIRIDIAN_FOREST_SOUTH_GATE" && facing !== "down";
    return hasRoom ? "right" : "underfoot";
  },

  /** `SetPikachuSpawnBackOutside`. */
  out: ({ from, facing }) =>
    facing === "up" && LEAD_NORTH.includes(from) ? "right" : "underfootFacingDown",
};

export const entranceAfter = (warp: PartnerWarp): Entrance => WAYS[warp.way](warp);
