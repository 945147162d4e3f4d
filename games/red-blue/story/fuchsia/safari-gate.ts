/** Where a Safari Game begins and ends. Its limits are in `safari.ts`. */

import type { Trigger } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { asks } from "../small-talk.ts";

/** The cartridge leaves the gate in mid-scene, so the index says how the player last went in. */
const STAGE = { selling: 0, wentIn: 3, wentBackIn: 6 };
export const ADMISSION = 500;
export const BALLS = 30;
/** The cartridge counts the two steps from the counter to the door. */
const STEPS = 500;
const [DOOR_ROW, COUNTER_ROW] = [0, 2];

export const safariGate = mapScript("SAFARI_ZONE_GATE", {
  enter(scene) {
    // A game that was left by a black-out is over.
    if (scene.cellY !== DOOR_ROW) endGame(scene);
  },
  triggers: gateTriggers(sellAdmission),
  talk: {
    SafariZoneGateSafariZoneWorker2Text: asks(
      "SafariZoneGateSafariZoneWorker2Text.FirstTimeHereText",
      "SafariZoneGateSafariZoneWorker2Text.SafariZoneExplanationText",
      "SafariZoneGateSafariZoneWorker2Text.YoureARegularHereText",
    ),
  },
});

/** Gives the count of balls that the player has bought, which may be none. */
type Sale = (scene: Scene) => Script<number>;

/** On the way out, and on the way in. */
export function gateTriggers(sell: Sale): Trigger<Names>[] {
  return [{ row: DOOR_ROW, when: (scene) => scene.stage !== STAGE.selling, play: seeOut }, {
    at: [[3, COUNTER_ROW], [4, COUNTER_ROW]],
    when: () => true,
    play: (scene) => offerAGame(scene, sell),
  }];
}

function* offerAGame(scene: Scene, sell: Sale): Script {
  yield* scene.converse("SafariZoneGateSafariZoneWorker1Text");
  yield* scene.walkTo("player", 4, COUNTER_ROW);
  scene.face("player", "right");
  const balls = yield* sell(scene);
  yield* scene.closeText();
  scene.hideMoney();
  if (balls === 0) return yield* scene.turnAway("down");

  scene.progress.safariBalls = balls;
  scene.progress.safariSteps = STEPS;
  scene.set("IN_SAFARI_ZONE");
  scene.set("SAFARI_GAME_OVER", false);
  scene.stage = STAGE.wentIn;
  yield* scene.walk("player", ["up 2"]);
  yield* pushThroughDoor(scene);
}

function pushThroughDoor(scene: Scene): Script {
  scene.speaker.play("SFX_COLLISION");
  return scene.takeWarp();
}

function* sellAdmission(scene: Scene): Script<number> {
  scene.showMoney();
  if (!(yield* scene.ask("SafariZoneGateSafariZoneWorker1WouldYouLikeToJoinText"))) {
    yield* scene.say("SafariZoneGateSafariZoneWorker1WouldYouLikeToJoinText.PleaseComeAgainText");
    return 0;
  }
  if (!scene.pay(ADMISSION)) {
    yield* scene.say("SafariZoneGateSafariZoneWorker1WouldYouLikeToJoinText.NotEnoughMoneyText");
    return 0;
  }
  scene.showMoney();
  yield* scene.say("SafariZoneGateSafariZoneWorker1WouldYouLikeToJoinText.MakePaymentText");
  return BALLS;
}

function* seeOut(scene: Scene): Script {
  scene.face("player", "down");
  if (scene.has("SAFARI_GAME_OVER")) {
    yield* scene.say("SafariZoneGateSafariZoneWorker1GoodHaulComeAgainText");
    scene.progress.safariBalls = 0;
  } else if (yield* scene.ask("SafariZoneGateSafariZoneWorker1LeavingEarlyText")) {
    yield* scene.say("SafariZoneGateSafariZoneWorker1LeavingEarlyText.ReturnSafariBallsText");
  } else {
    yield* scene.converse("SafariZoneGateSafariZoneWorker1LeavingEarlyText.GoodLuckText");
    scene.face("player", "up");
    scene.stage = STAGE.wentBackIn;
    return yield* pushThroughDoor(scene);
  }
  endGame(scene);
  yield* scene.walk("player", ["down 3"]);
}

function endGame(scene: Scene): void {
  scene.set("IN_SAFARI_ZONE", false);
  scene.set("SAFARI_GAME_OVER", false);
  scene.stage = STAGE.selling;
}
