/** The old man's two lessons, and the road west to the League. */

import { rivalOnRoute22 } from "../../red-blue/story/viridian/route-22.ts";
import { fromRed, inRed } from "./from-red.ts";
import { mapScript, type Scene, type Script } from "./map-script.ts";
import { byEevee, EEVEE } from "./rival.ts";

export const VIRIDIAN_STAGE = { barred: 0, lessonDue: 1, open: 2 };
/** The old man as he waits by the road. He is another person once he is back from the mart. */
const IMPATIENT = "ViridianCityOldMan2Text";
const PAST_THE_OLD_MAN = [19, 9] as const;

const [gymIsLocked, roadIsBarred] = inRed("VIRIDIAN_CITY").triggers!;

const city = mapScript("VIRIDIAN_CITY", {
  triggers: [
    {
      ...gymIsLocked,
      *play(scene) {
        yield* scene.say("ViridianCityPrintGymLockedText.text");
        scene.stage = VIRIDIAN_STAGE.open;
        yield* scene.turnAway("down");
      },
    },
    { ...roadIsBarred, when: (scene) => scene.stage === VIRIDIAN_STAGE.barred },
    {
      at: [PAST_THE_OLD_MAN],
      when: (scene) =>
        scene.stage === VIRIDIAN_STAGE.lessonDue && !scene.has("COMPLETED_CATCH_TRAINING"),
      play: failToCatch,
    },
  ],
  talk: {
    [IMPATIENT]: (scene) =>
      scene.has("COMPLETED_CATCH_TRAINING")
        ? scene.say(`${IMPATIENT}.LosingMyTouchText`)
        : failToCatch(scene),
    ViridianCityOldManText: showAgain,
  },
});

function showHow(scene: Scene): Script<unknown> {
  const breaksOut = scene.has("INITIAL_CATCH_TRAINING");
  return scene.battle({ ...scene.role("lesson"), level: 5, style: "lesson", breaksOut });
}

function* failToCatch(scene: Scene): Script {
  scene.meet(IMPATIENT);
  yield* scene.say(`${IMPATIENT}.HadMyCoffeeNowText`);
  scene.set("INITIAL_CATCH_TRAINING");
  yield* showHow(scene);
  scene.set("COMPLETED_CATCH_TRAINING");
  yield* scene.say(`${IMPATIENT}.LosingMyTouchText`);
  const isAside = scene.cellX === PAST_THE_OLD_MAN[0];
  yield* scene.walk(IMPATIENT, isAside ? ["down 6"] : ["right", "down 6"]);
  yield* scene.blink(() => scene.toggle("OLD_MAN_2", false));
  scene.stage = VIRIDIAN_STAGE.open;
}

function* showAgain(scene: Scene): Script {
  if (!(yield* scene.ask("ViridianCityPrintOldManText.WantMeToShowYouAgainText"))) {
    return yield* scene.say("ViridianCityPrintOldManText.NotGoodEnoughForYouText");
  }
  yield* scene.say("ViridianCityPrintOldManText.WatchCloselyText");
  scene.set("INITIAL_CATCH_TRAINING", false);
  yield* showHow(scene);
  scene.set("COMPLETED_CATCH_TRAINING_AGAIN");
  yield* scene.say("ViridianCityOldManYouNeedToWeakenTheTargetText");
  scene.stage = VIRIDIAN_STAGE.open;
}

/** The old man has gone for more balls, and is back by the time the player has been here. */
const mart = mapScript("VIRIDIAN_MART", {
  enter(scene) {
    if (!scene.has("COMPLETED_CATCH_TRAINING") || scene.has("SPAWNED_OLD_MAN_1")) return;
    scene.set("SPAWNED_OLD_MAN_1");
    scene.toggle("OLD_MAN_2", false);
    scene.toggle("OLD_MAN_1", true);
  },
});

const route22 = mapScript("ROUTE_22", {
  triggers: fromRed(rivalOnRoute22)({
    party: () => 2,
    onWin({ progress }) {
      if (progress.rivalStarter === EEVEE.flareon) progress.rivalStarter = EEVEE.jolteon;
    },
  }, { party: byEevee(8) }),
});

const [guardAsks] = inRed("ROUTE_22_GATE").triggers!;

const leagueGate = mapScript("ROUTE_22_GATE", {
  triggers: [{
    ...guardAsks,
    play(scene) {
      scene.face("Route22GateGuardText", "left");
      return guardAsks.play(scene);
    },
  }],
});

export const viridian = [city, mart, route22, leagueGate];
