import { mapScript, type Scene, type Script } from "../map-script.ts";
import { saysUntil } from "../small-talk.ts";
import { hideFirstSwitch } from "./bins.ts";

const STAGE = { checking: 0, disembarking: 2, ticketShown: 4 };
const SAILOR = "VermilionCitySailor1Text";
const CHECKPOINT = [18, 30] as const;

export const vermilionCity = mapScript("VERMILION_CITY", {
  enter(scene) {
    hideFirstSwitch(scene);
    if (!scene.has("SS_ANNE_LEFT") || scene.has("WALKED_PAST_GUARD_AFTER_SS_ANNE_LEFT")) return;
    scene.set("WALKED_PAST_GUARD_AFTER_SS_ANNE_LEFT");
    scene.stage = STAGE.disembarking;
  },
  watch(scene) {
    if (scene.stage === STAGE.disembarking) return leaveThePier(scene);
    if (!scene.playerAt(CHECKPOINT[0], CHECKPOINT[1])) scene.stage = STAGE.checking;
  },
  triggers: [{
    at: [CHECKPOINT],
    when: (scene) => scene.facing === "down" && scene.stage === STAGE.checking,
    *play(scene) {
      scene.face(SAILOR, "left");
      yield* checkTheTicket(scene);
      if (scene.stage !== STAGE.ticketShown) yield* scene.turnAway("up");
    },
  }],
  talk: {
    [SAILOR]: (scene) =>
      scene.say(
        scene.has("SS_ANNE_LEFT") ? `${SAILOR}.ShipSetSailText` : `${SAILOR}.WelcomeToSSAnneText`,
      ),
    VermilionCityGambler1Text: saysUntil(
      "SS_ANNE_LEFT",
      "VermilionCityGambler1Text.DidYouSeeText",
      "VermilionCityGambler1Text.SSAnneDepartedText",
    ),
    *VermilionCityMachopText(scene) {
      yield* scene.say("VermilionCityMachopText");
      yield* scene.cry("MACHOP");
      yield* scene.sayOn("VermilionCityMachopText.StompingTheLandFlatText");
    },
  },
});

function* checkTheTicket(scene: Scene): Script {
  if (scene.has("SS_ANNE_LEFT")) return yield* scene.say(`${SAILOR}.ShipSetSailText`);
  yield* scene.say(`${SAILOR}.DoYouHaveATicketText`);
  if (!scene.hasItem("S_S_TICKET")) return yield* scene.say(`${SAILOR}.YouNeedATicketText`);
  yield* scene.say(`${SAILOR}.FlashedTicketText`);
  scene.stage = STAGE.ticketShown;
}

function* leaveThePier(scene: Scene): Script {
  yield* scene.walk("player", ["up 2"]);
  scene.stage = STAGE.checking;
}
