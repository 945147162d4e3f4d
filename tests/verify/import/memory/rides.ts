/** Arrow tiles and lifts, asked of the scripts that work them. */

import type { GameMap } from "../../../../schema/gen/map.ts";
import { range } from "../cross-check.ts";
import { idOf, inMemory, onEveryCell, type Probe } from "./probe.ts";

const PAD = { right: 0x10, left: 0x20, up: 0x40, down: 0x80 };
const SPINNING = 1 << 7;

/** Every cell on which the map's script starts a spin, and the buttons that it then plays. */
function spins(probe: Probe, map: GameMap): number[][] {
  probe.stub("PlaySound");
  return onEveryCell(probe, map, () => {
    if (!(probe.read("wMovementFlags") & SPINNING)) return;
    const buttons = probe.bytes(
      "wSimulatedJoypadStatesEnd",
      probe.read("wSimulatedJoypadStatesIndex"),
    );
    return buttons.reverse();
  });
}

const spinners = inMemory(
  "maps",
  "arrow tiles",
  (probe, map) => map.spinners && spins(probe, map),
  (map) =>
    map.spinners?.map(({ cellX, cellY, legs }) => [
      cellX,
      cellY,
      ...legs.flatMap(({ direction, cells }) => range(cells).map(() => PAD[direction])),
    ]).sort(([x, y], [otherX, otherY]) => y - otherY || x - otherX),
);

const FLOOR_LOADERS: Record<string, string> = {
  CELADON_MART_ELEVATOR: "CeladonMartElevatorCopyWarpMapsScript",
  ROCKET_HIDEOUT_ELEVATOR: "RocketHideoutElevatorScript",
  SILPH_CO_ELEVATOR: "SilphCoElevatorCopyWarpMapsScript",
};

const floors = inMemory(
  "maps",
  "lifts",
  (probe, { name }) => {
    if (!(name in FLOOR_LOADERS)) return undefined;
    probe.ask(FLOOR_LOADERS[name]);
    return probe.list("wItemList", 0xff, 1)
      .map((item, index) => [item, ...probe.bytes("wElevatorWarpMaps", 2, index * 2)]);
  },
  (map) => map.floors?.map(({ item, map, warp }) => [idOf("items", item), warp, idOf("maps", map)]),
);

export const rideChecks = [spinners, floors];
