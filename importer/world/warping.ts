/** The facts of warping that the cartridge keeps in code, not in tables. */

import type { GameMap, WarpCheck } from "../../schema/gen/map.ts";
import type { Rom } from "../rom.ts";

/** `CheckIfInOutsideMap`. */
const OUTSIDE_TILESETS = ["OVERWORLD", "PLATEAU"];

/** `ExtraWarpCheck`. */
const CARPET_TILESETS = ["OVERWORLD", "SHIP", "SHIP_PORT", "PLATEAU"];
const CARPET_MAPS = [
  "ROCKET_HIDEOUT_B1F",
  "ROCKET_HIDEOUT_B2F",
  "ROCKET_HIDEOUT_B4F",
  "ROCK_TUNNEL_1F",
];

/** `WarpFound2` puts the light out on the way into the first, and nothing restores it below. */
const DARK_MAPS = ["ROCK_TUNNEL_1F", "ROCK_TUNNEL_B1F"];

/** `IsSSAnneBowWarpTileInFrontOfPlayer`. */
const BOW_CARPET = 0x15;

function warpCheck(rom: Rom, map: string, tileset: string): WarpCheck {
  const carpeted = CARPET_MAPS.includes(map) || CARPET_TILESETS.includes(tileset);
  if (!carpeted || map === "SS_ANNE_3F") return { kind: "edge" };
  const lists = rom.at("WarpTileListPointers");
  const next = () => map === "SS_ANNE_BOW" ? [BOW_CARPET] : lists.pointer().bytesUntil(0xff);
  return { kind: "carpet", tiles: { down: next(), up: next(), left: next(), right: next() } };
}

export function warpingRules(
  rom: Rom,
  map: string,
  tileset: string,
): Pick<GameMap, "outside" | "warpCheck" | "dark"> {
  return {
    outside: OUTSIDE_TILESETS.includes(tileset),
    warpCheck: warpCheck(rom, map, tileset),
    dark: DARK_MAPS.includes(map),
  };
}
