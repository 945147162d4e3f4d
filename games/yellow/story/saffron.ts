/** Silph Co.: the rival, and Jessie and James before the boardroom. */

import type { Path } from "../../../guest/script/mod.ts";
import { eastGate } from "../../red-blue/story/saffron/guards.ts";
import { giovanniWaits } from "../../red-blue/story/saffron/silph-boardroom.ts";
import { rivalInSilph } from "../../red-blue/story/saffron/silph-rival.ts";
import { fromRed } from "./from-red.ts";
import { type Ambush, callOut, closeIn } from "./jessie-and-james.ts";
import { mapScript } from "./map-script.ts";
import { byEevee } from "./rival.ts";

const AMBUSH: Ambush = {
  label: "SilphCo11FJessieJamesText",
  toggles: ["SILPH_CO_11F_JAMES", "SILPH_CO_11F_JESSIE"],
  isInView: true,
  party: 45,
  halt: "SilphCo11FJessieJamesText",
  threat: "SilphCo11FText9",
  defeated: "SilphCo11FText_624c2",
  parting: "SilphCo11FText10",
  onWin: "BEAT_SILPH_CO_11F_JESSIE_JAMES",
};
const [IN_THE_MIDDLE, IN_THE_WEST, IS_FIGHTING_THEM] = ["780", "781", "782"] as const;
const [MIDDLE, EAST] = [2, 3];

function waysTo(cellX: number): [Path, Path] {
  if (cellX === EAST) return [["up 5"], ["up 4"]];
  if (cellX === MIDDLE) return [["up 4"], ["up 5"]];
  return [["up 2", "left", "up 2"], ["up 3", "left", "up 2"]];
}

const giovanni = fromRed(giovanniWaits)("SilphCo10FGiovanniILostAgainText", AMBUSH.toggles);

const boardroom = mapScript("SILPH_CO_11F", {
  isUnwatched: (scene) => scene.has(IS_FIGHTING_THEM),
  triggers: [{
    row: 3,
    when: (scene) => scene.cellX <= EAST && !scene.has(AMBUSH.onWin),
    *play(scene) {
      scene.set(IN_THE_MIDDLE, scene.cellX === MIDDLE);
      scene.set(IN_THE_WEST, scene.cellX < MIDDLE);
      yield* callOut(scene, AMBUSH, "down");
      scene.set(IS_FIGHTING_THEM);
      yield* closeIn(scene, AMBUSH, waysTo(scene.cellX));
      scene.set(IS_FIGHTING_THEM, false);
    },
  }, { ...giovanni, when: (scene) => !scene.has(IS_FIGHTING_THEM) && giovanni.when(scene) }],
});

export const saffron = [
  eastGate("up"),
  mapScript("SILPH_CO_7F", { triggers: [fromRed(rivalInSilph)(byEevee(5))] }),
  boardroom,
];
