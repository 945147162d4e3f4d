import { boulderHole, type Hole } from "../boulder-hole.ts";
import { mapScript, type Scene } from "../map-script.ts";

/** One pair of boulders goes down three floors to dam B3F's current, and another pair B4F's. */
export const HOLES = {
  "1F": [
    {
      at: [17, 6],
      filled: "SEAFOAM1_BOULDER1_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_1F_BOULDER_1",
      below: "SEAFOAM_ISLANDS_B1F_BOULDER_1",
    },
    {
      at: [24, 6],
      filled: "SEAFOAM1_BOULDER2_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_1F_BOULDER_2",
      below: "SEAFOAM_ISLANDS_B1F_BOULDER_2",
    },
  ],
  "B1F": [
    {
      at: [18, 6],
      filled: "SEAFOAM2_BOULDER1_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B1F_BOULDER_1",
      below: "SEAFOAM_ISLANDS_B2F_BOULDER_1",
    },
    {
      at: [23, 6],
      filled: "SEAFOAM2_BOULDER2_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B1F_BOULDER_2",
      below: "SEAFOAM_ISLANDS_B2F_BOULDER_2",
    },
  ],
  "B2F": [
    {
      at: [19, 6],
      filled: "SEAFOAM3_BOULDER1_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B2F_BOULDER_1",
      below: "SEAFOAM_ISLANDS_B3F_BOULDER_3",
    },
    {
      at: [22, 6],
      filled: "SEAFOAM3_BOULDER2_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B2F_BOULDER_2",
      below: "SEAFOAM_ISLANDS_B3F_BOULDER_4",
    },
  ],
  "B3F": [
    {
      at: [3, 16],
      filled: "SEAFOAM4_BOULDER1_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B3F_BOULDER_1",
      below: "SEAFOAM_ISLANDS_B4F_BOULDER_1",
    },
    {
      at: [6, 16],
      filled: "SEAFOAM4_BOULDER2_DOWN_HOLE",
      above: "SEAFOAM_ISLANDS_B3F_BOULDER_2",
      below: "SEAFOAM_ISLANDS_B4F_BOULDER_2",
    },
  ],
} as const satisfies Record<string, readonly [Hole, Hole]>;

/** Whether both boulders have gone down a floor's holes. */
export function isDammedFrom(scene: Scene, floor: keyof typeof HOLES): boolean {
  return scene.has(HOLES[floor][0].filled) && scene.has(HOLES[floor][1].filled);
}

export const seafoamEntrance = mapScript("SEAFOAM_ISLANDS_1F", {
  enter: (scene) => scene.set("IN_SEAFOAM_ISLANDS"),
  boulders: HOLES["1F"].map(boulderHole),
});

export const seafoamB1f = mapScript("SEAFOAM_ISLANDS_B1F", {
  boulders: HOLES.B1F.map(boulderHole),
});

export const seafoamB2f = mapScript("SEAFOAM_ISLANDS_B2F", {
  boulders: HOLES.B2F.map(boulderHole),
});

/** Once the player is outside, a pair that has not made its dam goes back. The events stay set. */
export const route20 = mapScript("ROUTE_20", {
  enter(scene) {
    if (!scene.has("IN_SEAFOAM_ISLANDS")) return;
    scene.set("IN_SEAFOAM_ISLANDS", false);
    if (!isDammedFrom(scene, "B2F")) putBack(scene, HOLES["1F"], HOLES.B1F, HOLES.B2F);
    if (!isDammedFrom(scene, "B3F")) putBack(scene, HOLES.B3F);
  },
});

function putBack(scene: Scene, ...floors: (readonly Hole[])[]): void {
  for (const { above } of floors[0]) scene.toggle(above, true);
  for (const { below } of floors.flat()) scene.toggle(below, false);
}
