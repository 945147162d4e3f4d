/** Jessie and James want the fossil. */

import { inRed } from "./from-red.ts";
import { type Ambush, callOut, closeIn, showPair } from "./jessie-and-james.ts";
import { mapScript } from "./map-script.ts";

const AMBUSH: Ambush = {
  label: "MtMoonB2FJessieJamesText",
  toggles: ["MT_MOON_B2F_JESSIE", "MT_MOON_B2F_JAMES"],
  party: 42,
  halt: "MtMoonB2FText12",
  threat: "MtMoonB2FText13",
  defeated: "MtMoonB2FJessieJamesEndBattleText",
  parting: "MtMoonB2FText14",
  onWin: "BEAT_MT_MOON_3_JESSIE_JAMES",
};
const IS_FIGHTING_THEM = "57E";

export const mtMoon = mapScript("MT_MOON_B2F", {
  triggers: [...inRed("MT_MOON_B2F").triggers!, {
    at: [[3, 5]],
    when: (scene) => !scene.has(AMBUSH.onWin),
    *play(scene) {
      yield* callOut(scene, AMBUSH, "up");
      yield* scene.walk("player", ["up"]);
      scene.set(IS_FIGHTING_THEM);
      yield* closeIn(scene, AMBUSH, [["left 6"], ["left 5"]]);
      scene.set(IS_FIGHTING_THEM, false);
    },
  }],
  afterDefeat(scene) {
    if (scene.has(IS_FIGHTING_THEM)) showPair(scene, AMBUSH, false);
    scene.set(IS_FIGHTING_THEM, false);
  },
});
