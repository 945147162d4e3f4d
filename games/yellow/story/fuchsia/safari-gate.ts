/** The gate lets in a player who cannot pay, with fewer balls. */

import { ADMISSION, BALLS, gateTriggers } from "../../../red-blue/story/fuchsia/safari-gate.ts";
import { fromRed } from "../from-red.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";

const WORKER = "SafariZoneGateSafariZoneWorker1WouldYouLikeToJoinText";
/** The cartridge divides by 23, and reads that as the decimal digits 17. */
const PRICE_OF_A_BALL = 17;
/** To a player with no money at all, each time that they ask. He gives way after the last. */
const REFUSALS = [
  "SafariZoneEntranceText_f210a",
  "SafariZoneEntranceText_f210f",
  "SafariZoneEntranceText_f2114",
  "SafariZoneEntranceText_f2119",
] as const;
/** The refusals are counted in the high byte of the steps, which a game left early does not clear. */
const ONE_REFUSAL = 0x100;

const [seeOut, offerAGame] = fromRed(gateTriggers)(sellAdmission);

export const safariGate = mapScript("SAFARI_ZONE_GATE", {
  triggers: [{
    ...seeOut,
    play(scene) {
      if (scene.has("SAFARI_GAME_OVER")) scene.progress.safariSteps %= ONE_REFUSAL;
      return seeOut.play(scene);
    },
  }, offerAGame],
});

function* sellAdmission(scene: Scene): Script<number> {
  yield* scene.say("SafariZoneGatePrintSafariZoneWorker1WouldYouLikeToJoinText.WelcomeText");
  scene.showMoney();
  if (!(yield* scene.agrees())) {
    yield* scene.say(`${WORKER}.PleaseComeAgainText`);
    return 0;
  }
  if (scene.progress.money === 0) return yield* refuse(scene);
  if (!scene.pay(ADMISSION)) return yield* takeWhatThereIs(scene);
  yield* scene.sound("SFX_PURCHASE");
  scene.showMoney();
  yield* scene.say(`${WORKER}.MakePaymentText`, { wPriceTemp: ADMISSION });
  return BALLS;
}

function* takeWhatThereIs(scene: Scene): Script<number> {
  const { money } = scene.progress;
  yield* scene.say(`${WORKER}.NotEnoughMoneyText`);
  yield* scene.sayOn("SafariZoneEntranceText_f20c4");
  scene.pay(money);
  scene.showMoney();
  yield* scene.say("SafariZoneEntranceText_f20c9");
  return Math.min(Math.floor(money / PRICE_OF_A_BALL) + 1, BALLS - 1);
}

function* refuse(scene: Scene): Script<number> {
  const last = REFUSALS.length - 1;
  const refusals = Math.min(Math.floor(scene.progress.safariSteps / ONE_REFUSAL), last);
  yield* scene.say(REFUSALS[refusals]);
  if (refusals < last) {
    scene.progress.safariSteps += ONE_REFUSAL;
    return 0;
  }
  yield* scene.sayOn("SafariZoneEntranceText_f20f6");
  return 1;
}
