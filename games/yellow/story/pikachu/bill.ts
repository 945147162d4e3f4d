/** Pikachu cannot make out what Bill is, and watches him into the machine and out again. */

import type { Scene, Script } from "../map-script.ts";
import { type Addition, beforeWalks, type Walked } from "./additions.ts";
import { makeWay } from "./making-way.ts";

const STAGE = { arriving: 0, waiting: 1 };
const CREATURE = "BillsHouseBillPokemonText";
const BILL = "BillsHouseBillSSTicketText";
const EMOTION = { puzzled: 23, startled: 27, givesUp: 31, stillPuzzled: 32 };

export const billsHouse: Addition = ["BILLS_HOUSE", (script) => {
  const { talk, hidden } = beforeWalks(script, watchHim);
  return {
    enter(scene) {
      const isArriving = !scene.partner.isVisiting;
      script.enter!(scene);
      if (isArriving && scene.stage === STAGE.waiting) scene.stage = STAGE.arriving;
    },
    triggers: [{ when: (scene) => scene.stage === STAGE.arriving, play: runUpToHim }],
    hidden,
    talk: {
      ...talk,
      *[CREATURE](scene, record) {
        yield* talk![CREATURE]!(scene, record);
        if (scene.partner.isStaying) yield* followToTheMachine(scene);
      },
    },
    partnerEmotion(scene) {
      if (!scene.partner.isStaying) return;
      return scene.has("MET_BILL_2") ? EMOTION.givesUp : EMOTION.stillPuzzled;
    },
  };
}];

function* runUpToHim(scene: Scene): Script {
  const { partner } = scene;
  scene.stage = STAGE.waiting;
  if (!partner.isWell) return;
  yield* partner.walk(["right 3", "up"]);
  yield* partner.emote("question");
  partner.isStaying = true;
  yield* partner.express(EMOTION.puzzled);
}

function* watchHim(scene: Scene, who: Walked): Script {
  const { partner } = scene;
  if (who === CREATURE && scene.facing === "down" && !partner.isStaying) {
    yield* makeWay(scene, "up", ["left", "down"], "right");
    yield* makeWay(scene, "right", ["up", "left 2", "down"], "right");
  } else if (who === BILL && partner.isStaying) {
    scene.face(BILL, "down");
    partner.face("left");
    yield* partner.emote("shock");
    yield* partner.express(EMOTION.startled);
  }
}

function* followToTheMachine({ facing, partner }: Scene): Script {
  yield* partner.walk(facing === "down" ? ["up", "left", "up 2", "right"] : ["up 3"]);
  partner.face("up");
  yield* partner.express(EMOTION.stillPuzzled);
}
