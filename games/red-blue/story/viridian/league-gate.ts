import { mapScript, type Scene, type Script } from "../map-script.ts";

const STAGE = { barred: 0, passed: 2 };
/** Rows before this one are nearer the north door. */
const MIDDLE_ROW = 4;

export const leagueGate = mapScript("ROUTE_22_GATE", {
  watch(scene) {
    scene.setLastMap(scene.cellY < MIDDLE_ROW ? "ROUTE_23" : "ROUTE_22");
    return undefined;
  },
  triggers: [{ at: [[4, 2], [5, 2]], when: (scene) => scene.stage === STAGE.barred, play: guard }],
  talk: { Route22GateGuardText: guard },
});

function* guard(scene: Scene): Script {
  if (scene.hasBadge("boulder")) {
    scene.stage = STAGE.passed;
    return yield* scene.say("Route22GateGuardGoRightAheadText");
  }
  yield* scene.say("Route22GateGuardNoBoulderbadgeText");
  yield* scene.sound("SFX_DENIED");
  yield* scene.sayOn("Route22GateGuardICantLetYouPassText");
  yield* scene.turnAway("down");
}
