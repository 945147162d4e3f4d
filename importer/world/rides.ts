/** What carries the player about: arrow tiles and lifts. */

import type { Direction, GameMap } from "../../schema/gen/map.ts";
import { nameOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";

const SPINNERS: Record<string, string> = {
  ROCKET_HIDEOUT_B2F: "RocketHideout2ArrowTilePlayerMovement",
  ROCKET_HIDEOUT_B3F: "RocketHideout3ArrowTilePlayerMovement",
  VIRIDIAN_GYM: "ViridianGymArrowTilePlayerMovement",
};

/** What the labels of each lift's two tables begin with. */
const LIFTS: Record<string, string> = {
  CELADON_MART_ELEVATOR: "CeladonMartElevator",
  ROCKET_HIDEOUT_ELEVATOR: "RocketHideoutElevator",
  SILPH_CO_ELEVATOR: "SilphCoElevator",
};

const PAD: Record<number, Direction> = { 0x10: "right", 0x20: "left", 0x40: "up", 0x80: "down" };

/** `DecodeArrowMovementRLE`. The cartridge plays a list of buttons from its end. */
function spinners(rom: Rom, label: string): GameMap["spinners"] {
  const table = rom.at(label);
  return table.until(0xff, () => {
    const [cellY, cellX] = table.bytes(2);
    const legs = table.pointer().rows(2).map(([pad, cells]) => ({ direction: PAD[pad], cells }));
    return { cellX, cellY, legs: legs.reverse() };
  });
}

function floors(rom: Rom, lift: string): GameMap["floors"] {
  const doors = rom.at(`${lift}WarpMaps`);
  return rom.at(`${lift}Floors`).skip(1).bytesUntil(0xff).map((item) => ({
    item: nameOf("items", item),
    warp: doors.byte(),
    map: rom.names.of("maps", doors.byte()),
  }));
}

export function ridesOf(rom: Rom, name: string): Pick<GameMap, "spinners" | "floors"> {
  return {
    ...name in SPINNERS && { spinners: spinners(rom, SPINNERS[name]) },
    ...name in LIFTS && { floors: floors(rom, LIFTS[name]) },
  };
}
