/** The four gates of Saffron City. One drink opens them all. */

import type { Direction } from "../../../../schema/records/facing.ts";
import { type Cell, STATUS_FLAGS } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

/** The guard takes the first of these that the player has. */
const DRINKS = ["FRESH_WATER", "SODA_POP", "LEMONADE"] as const;

const isThirsty = (scene: Scene) => !scene.progress.statusFlags.has(STATUS_FLAGS.gaveGuardsDrink);

function gate(map: Names["map"], at: readonly Cell[], toGuard: Direction, back: Direction) {
  function* challenge(scene: Scene): Script {
    scene.face("player", toGuard);
    if (DRINKS.some((drink) => scene.take(drink))) {
      scene.progress.statusFlags.set(STATUS_FLAGS.gaveGuardsDrink, true);
      return yield* scene.say("SaffronGateGuardGiveDrinkText");
    }
    yield* scene.say("SaffronGateGuardGeeImThirstyText");
    yield* scene.turnAway(back);
  }
  return mapScript(map, {
    triggers: [{ at, when: isThirsty, play: challenge }],
    talk: {
      SaffronGateGuardText: (scene) =>
        isThirsty(scene) ? challenge(scene) : scene.say("SaffronGateGuardThanksForTheDrinkText"),
    },
  });
}

export const eastGate = (toGuard: Direction) =>
  gate("ROUTE_8_GATE", [[2, 3], [2, 4]], toGuard, "right");

export const saffronGates = [
  gate("ROUTE_5_GATE", [[3, 3], [4, 3]], "left", "up"),
  gate("ROUTE_6_GATE", [[3, 2], [4, 2]], "right", "down"),
  gate("ROUTE_7_GATE", [[3, 3], [3, 4]], "up", "left"),
  eastGate("left"),
];
