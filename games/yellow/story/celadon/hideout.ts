/** Jessie and James guard Giovanni's office, which has no door. */

import { type Ambush, callOut, closeIn, downColumn, showPair } from "../jessie-and-james.ts";
import { mapScript } from "../map-script.ts";

const AMBUSH: Ambush = {
  label: "RocketHideoutB4FJessieJamesText",
  toggles: ["ROCKET_HIDEOUT_B4F_JAMES", "ROCKET_HIDEOUT_B4F_JESSIE"],
  party: 43,
  halt: "RocketHideoutB4FText11",
  threat: "RocketHideoutB4FText12",
  defeated: "RocketHideoutB4FJessieJamesEndBattleText",
  parting: "RocketHideoutB4FText13",
  onWin: "BEAT_ROCKET_HIDEOUT_4_JESSIE_JAMES",
};
const HAS_FOUGHT_THEM = "6A0";
const [WEST, EAST, ROW] = [24, 25, 14];

export const hideout = mapScript("ROCKET_HIDEOUT_B4F", {
  enter: undefined,
  doors: [],
  triggers: [{
    at: [[WEST, ROW], [EAST, ROW]],
    when: (scene) => !scene.has(AMBUSH.onWin),
    *play(scene) {
      scene.set("ROCKET_HIDEOUT_4_JESSIE_JAMES_ON_LEFT", scene.cellX === EAST);
      yield* callOut(scene, AMBUSH, "up");
      scene.set(HAS_FOUGHT_THEM);
      yield* closeIn(scene, AMBUSH, [downColumn(scene, EAST), downColumn(scene, WEST)]);
    },
  }],
  /** The Rocket drops the Lift Key with his last words in the battle. */
  afterBattle(scene) {
    const isBeaten = scene.has("BEAT_ROCKET_HIDEOUT_4_TRAINER_2");
    if (!isBeaten || scene.has("ROCKET_DROPPED_LIFT_KEY")) return;
    scene.set("ROCKET_DROPPED_LIFT_KEY");
    scene.toggle("ROCKET_HIDEOUT_B4F_ITEM_5", true);
  },
  afterDefeat(scene) {
    if (scene.has(HAS_FOUGHT_THEM)) showPair(scene, AMBUSH, false);
    scene.set(HAS_FOUGHT_THEM, false);
  },
});
