/** The rival in the tower, and Jessie and James at its top. */

import { rivalInTheTower } from "../../red-blue/story/lavender/tower.ts";
import { fromRed } from "./from-red.ts";
import { type Ambush, callOut, closeIn, downColumn } from "./jessie-and-james.ts";
import { mapScript } from "./map-script.ts";
import { byEevee } from "./rival.ts";

const AMBUSH: Ambush = {
  label: "PokemonTower7FJessieJamesText",
  toggles: ["POKEMON_TOWER_7F_JESSIE", "POKEMON_TOWER_7F_JAMES"],
  party: 44,
  halt: "PokemonTower7FText4",
  threat: "PokemonTower7FText5",
  defeated: "PokemonTower7FJessieJamesEndBattleText",
  parting: "PokemonTower7FText6",
  onWin: "BEAT_POKEMONTOWER_7_JESSIE_JAMES",
};
const [WEST, EAST, ROW] = [10, 11, 12];

const towerTop = mapScript("POKEMON_TOWER_7F", {
  triggers: [{
    at: [[WEST, ROW], [EAST, ROW]],
    when: (scene) => !scene.has(AMBUSH.onWin),
    *play(scene) {
      scene.set("POKEMONTOWER_7_JESSIE_JAMES_ON_LEFT", scene.cellX === EAST);
      yield* callOut(scene, AMBUSH, "up");
      yield* closeIn(scene, AMBUSH, [downColumn(scene, WEST), downColumn(scene, EAST)]);
    },
  }],
});

export const lavender = [
  mapScript("POKEMON_TOWER_2F", fromRed(rivalInTheTower)(byEevee(2))),
  towerTop,
];
