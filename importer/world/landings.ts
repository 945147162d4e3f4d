/** Arrivals that no warp leads to: falling through a floor, flying and blacking out. */

import type { GameMap } from "../../schema/gen/map.ts";
import type { Cursor, Rom } from "../rom.ts";

const LANDING_BYTES = 6;

/**
 * Each script that calls `IsPlayerOnDungeonWarp`: the label of its cells, and the map that it
 * names for each. Victory Road's first cell is a switch.
 */
const HOLES: Record<string, [cells: string, ...maps: (string | null)[]]> = {
  SEAFOAM_ISLANDS_1F: ["Seafoam1HolesCoords", "SEAFOAM_ISLANDS_B1F", "SEAFOAM_ISLANDS_B1F"],
  SEAFOAM_ISLANDS_B1F: ["Seafoam2HolesCoords", "SEAFOAM_ISLANDS_B2F", "SEAFOAM_ISLANDS_B2F"],
  SEAFOAM_ISLANDS_B2F: ["Seafoam3HolesCoords", "SEAFOAM_ISLANDS_B3F", "SEAFOAM_ISLANDS_B3F"],
  SEAFOAM_ISLANDS_B3F: ["Seafoam4HolesCoords", "SEAFOAM_ISLANDS_B4F", "SEAFOAM_ISLANDS_B4F"],
  VICTORY_ROAD_3F: ["VictoryRoad3FDefaultScript.SwitchOrHoleCoords", null, "VICTORY_ROAD_2F"],
  POKEMON_MANSION_3F: [
    "PokemonMansion3FDefaultScript.holeCoords",
    "POKEMON_MANSION_1F",
    "POKEMON_MANSION_1F",
    "POKEMON_MANSION_2F",
  ],
};

/** A landing is a view pointer, the cell, and the cell's place in its block. */
export function readLanding(from: Cursor): { cellX: number; cellY: number } {
  const [cellY, cellX] = from.skip(2).bytes(2);
  return { cellX, cellY };
}

function falls(rom: Rom, name: string): GameMap["falls"] {
  const [cells, ...maps] = HOLES[name];
  const landings = rom.at("DungeonWarpList").rows(2);
  return rom.at(cells).rows(2).flatMap(([cellY, cellX], i) => {
    const map = maps[i];
    if (map === null) return [];
    const index = landings.findIndex(([id, hole]) =>
      rom.names.of("maps", id) === map && hole === i + 1
    );
    const landing = readLanding(rom.at("DungeonWarpData").skip(index * LANDING_BYTES));
    return [{ cellX, cellY, to: { map, ...landing } }];
  });
}

export function landingsOf(rom: Rom, id: number, name: string): Pick<GameMap, "falls" | "flyTo"> {
  const table = rom.at("FlyWarpDataPtr");
  const spots = table.times(rom.extent(table) / 4, () => [table.word(), table.pointer()] as const);
  const spot = new Map(spots).get(id);
  return {
    ...name in HOLES && { falls: falls(rom, name) },
    ...spot && { flyTo: readLanding(spot) },
  };
}
