import type { Talk } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

export const towerTop = mapScript("POKEMON_TOWER_7F", {
  talk: {
    PokemonTower7FRocket1Text: captor("POKEMON_TOWER_7F_ROCKET_1", 16),
    PokemonTower7FRocket2Text: captor("POKEMON_TOWER_7F_ROCKET_2", 14),
    PokemonTower7FRocket3Text: captor("POKEMON_TOWER_7F_ROCKET_3", 12),
    PokemonTower7FMrFujiText: rescueMrFuji,
  },
});

/** A Rocket who makes for the stairs when beaten, and is gone by a row. */
function captor(toggle: Names["toggle"], lastRow: number): Talk<Names> {
  return function* (scene, talk) {
    if (!scene.has(talk.beatenEvent)) yield* scene.challenge(talk);
    if (!scene.has(talk.beatenEvent)) return;
    yield* scene.say(talk.afterText);
    yield* scene.walkTo(talk.label as Names["talk"], 10, lastRow);
    yield* scene.blink(() => scene.toggle(toggle, false));
  };
}

function* rescueMrFuji(scene: Scene): Script {
  yield* scene.converse("PokemonTower7FMrFujiText.RescueText");
  scene.set("RESCUED_MR_FUJI");
  scene.set("RESCUED_MR_FUJI_2");
  scene.toggle("MR_FUJIS_HOUSE_MR_FUJI", true);
  // The Rocket at Silph Co.'s door steps aside, and dozes off.
  scene.toggle("SAFFRON_CITY_E", false);
  scene.toggle("SAFFRON_CITY_F", true);
  scene.face("player", "up");
  scene.setLastMap("LAVENDER_TOWN");
  scene.speaker.play("SFX_GO_OUTSIDE");
  yield* scene.warp("MR_FUJIS_HOUSE", 3, 7);
  scene.toggle("POKEMON_TOWER_7F_MR_FUJI", false);
}
