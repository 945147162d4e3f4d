import type { Cell, Door } from "../../../../guest/script/mod.ts";
import { boulderHole, type Hole } from "../boulder-hole.ts";
import { mapScript, type Scene } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

/** A barrier sinks once a boulder stands on its switch. */
interface Switch {
  readonly at: Cell;
  readonly pressed: Names["event"];
  readonly barrier: Omit<Door<Names>, "isOpen">;
}

const FIRST_FLOOR: Switch = {
  at: [17, 13],
  pressed: "VICTORY_ROAD_1_BOULDER_ON_SWITCH",
  barrier: { at: [4, 6], open: 0x1d },
};
const SECOND_FLOOR: readonly Switch[] = [
  {
    at: [1, 16],
    pressed: "VICTORY_ROAD_2_BOULDER_ON_SWITCH1",
    barrier: { at: [3, 4], open: 0x15 },
  },
  {
    at: [9, 16],
    pressed: "VICTORY_ROAD_2_BOULDER_ON_SWITCH2",
    barrier: { at: [11, 7], open: 0x1d },
  },
];
const THIRD_FLOOR: Switch = {
  at: [3, 5],
  pressed: "VICTORY_ROAD_3_BOULDER_ON_SWITCH1",
  barrier: { at: [3, 5], open: 0x1d },
};
const HOLE: Hole = {
  at: [23, 15],
  filled: "VICTORY_ROAD_3_BOULDER_ON_SWITCH2",
  above: "VICTORY_ROAD_3F_BOULDER",
  below: "VICTORY_ROAD_2F_BOULDER",
};

export const victoryRoad = [
  mapScript("VICTORY_ROAD_1F", puzzle([FIRST_FLOOR])),
  mapScript("VICTORY_ROAD_2F", { ...puzzle(SECOND_FLOOR), enter: resetFirstFloor }),
  mapScript("VICTORY_ROAD_3F", puzzle([THIRD_FLOOR], [HOLE])),
];

export function resetFirstFloor(scene: Scene): void {
  scene.set(FIRST_FLOOR.pressed, false);
}

export function resetUpperFloors(scene: Scene): void {
  for (const { pressed } of [...SECOND_FLOOR, THIRD_FLOOR]) scene.set(pressed, false);
  scene.set(HOLE.filled, false);
  scene.toggle(HOLE.above, true);
  scene.toggle(HOLE.below, false);
}

function puzzle(switches: readonly Switch[], holes: readonly Hole[] = []) {
  return {
    doors: switches.map(({ barrier, pressed }) => ({
      ...barrier,
      isOpen: (scene: Scene) => scene.has(pressed),
    })),
    boulders: [
      ...holes.map(boulderHole),
      ...switches.map(({ at, pressed }) => ({
        at,
        play(scene: Scene) {
          scene.set(pressed);
          return scene.moveDoors();
        },
      })),
    ],
  };
}
