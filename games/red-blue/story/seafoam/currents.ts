import type { Path } from "../../../../guest/script/mod.ts";
import { boulderHole } from "../boulder-hole.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { HOLES, isDammedFrom } from "./boulders.ts";

/**
 * `CheckForceBikeOrSurf` gives `fallenIn` to a player who drops into the water. A current leaves B3F
 * before its script has ended, so the index of that stays until the player is back.
 */
const STAGE = { swimming: 0, sweptFromSteps: 1, fallenIn: 2, sweptFromHole: 3 };

/** GLITCH: being put on the saddle for Cycling Road counts as a fall on both floors. */
export function countAsFallen(scene: Scene): void {
  scene.setStageOf("SEAFOAM_ISLANDS_B3F", STAGE.fallenIn);
  scene.setStageOf("SEAFOAM_ISLANDS_B4F", STAGE.fallenIn);
}

const hasFallenIn = (scene: Scene) => scene.stage === STAGE.fallenIn;
const upperCurrentRuns = (scene: Scene) => !isDammedFrom(scene, "B2F");

export const seafoamB3f = mapScript("SEAFOAM_ISLANDS_B3F", {
  enter(scene) {
    if (scene.isTravelForced) scene.stage = STAGE.fallenIn;
    else if (!hasFallenIn(scene) || upperCurrentRuns(scene)) scene.stage = STAGE.swimming;
  },
  boulders: HOLES.B3F.map(boulderHole),
  triggers: [
    {
      at: [[15, 8]],
      when: upperCurrentRuns,
      play: (scene) => sweptDownstairs(scene, STAGE.sweptFromSteps, ["down 3", "right 5"]),
    },
    {
      when: (scene) => hasFallenIn(scene) && upperCurrentRuns(scene),
      play: (scene) =>
        sweptDownstairs(scene, STAGE.sweptFromHole, [
          `left ${scene.cellX - 18}`,
          "down 4",
          "right 2",
        ]),
    },
  ],
});

function* sweptDownstairs(scene: Scene, stage: number, toTheChannel: Path): Script {
  scene.stage = stage;
  yield* scene.walk("player", [...toTheChannel, "down 6"]);
  yield* scene.takeWarp();
}

export const seafoamB4f = mapScript("SEAFOAM_ISLANDS_B4F", {
  enter(scene) {
    const fell = scene.isTravelForced;
    if (fell) scene.setStageOf("SEAFOAM_ISLANDS_B3F", STAGE.fallenIn);
    scene.stage = fell && !isDammedFrom(scene, "B3F") ? STAGE.fallenIn : STAGE.swimming;
  },
  triggers: [
    { when: hasFallenIn, play: washedAshore },
    {
      at: [[20, 16], [21, 16], [20, 17], [21, 17]],
      when: upperCurrentRuns,
      play: (scene) => scene.walk("player", [`up ${scene.cellY - 15}`]),
    },
  ],
});

function* washedAshore(scene: Scene): Script {
  scene.stage = STAGE.swimming;
  yield* scene.walk("player", ["up", `right ${7 - scene.cellX}`, "up 2"]);
  yield* scene.turnAway("up");
}
