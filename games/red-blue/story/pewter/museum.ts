import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { asks } from "../small-talk.ts";

export const MUSEUM_STAGE = { selling: 0, admitted: 1 };
const TICKET_PRICE = 50;
const COUNTER_ROW = 4;

const talkOfAmber = asks(
  "Museum1FScientist1Text.DoYouKnowWhatAmberIsText",
  "Museum1FScientist1Text.TheresALabSomewhereText",
  "Museum1FScientist1Text.AmberIsFossilizedTreeSapText",
);

export const museum = mapScript("MUSEUM_1F", {
  triggers: [{
    at: [[9, COUNTER_ROW], [10, COUNTER_ROW]],
    when: (scene) => scene.stage === MUSEUM_STAGE.selling && !scene.has("BOUGHT_MUSEUM_TICKET"),
    play: sellTicket,
  }],
  talk: {
    Museum1FScientist1Text(scene, talk) {
      if (scene.playerAt(13, 4) || scene.playerAt(12, 3)) return talkOfAmber(scene, talk);
      if (scene.has("BOUGHT_MUSEUM_TICKET")) {
        return scene.say("Museum1FScientist1Text.TakePlentyOfTimeText");
      }
      if (scene.cellY === COUNTER_ROW) return sellTicket(scene);
      return scene.say("Museum1FScientist1Text.GoToOtherSideText");
    },
    Museum1FScientist2Text: givesOnce("OLD_AMBER", {
      offer: "Museum1FScientist2Text.TakeThisToAPokemonLabText",
      received: "Museum1FScientist2Text.ReceivedOldAmberText",
      noRoom: "Museum1FScientist2Text.YouDontHaveSpaceText",
      after: "Museum1FScientist2Text.GetTheOldAmberCheckText",
      onReceipt: "GOT_OLD_AMBER",
      hide: "OLD_AMBER",
    }),
  },
});

function* sellTicket(scene: Scene): Script {
  scene.showMoney();
  const wanted = yield* scene.ask("Museum1FScientist1Text.WouldYouLikeToComeInText");
  const paid = wanted && scene.pay(TICKET_PRICE);
  if (paid) {
    yield* scene.say("Museum1FScientist1Text.ThankYouText");
    scene.set("BOUGHT_MUSEUM_TICKET");
    scene.stage = MUSEUM_STAGE.admitted;
    scene.showMoney();
    yield* scene.sound("SFX_PURCHASE");
  } else {
    if (wanted) yield* scene.say("Museum1FScientist1Text.DontHaveEnoughMoneyText");
    yield* scene.say("Museum1FScientist1Text.ComeAgainText");
  }
  yield* scene.closeText();
  scene.hideMoney();
  if (!paid) yield* scene.turnAway("down");
}
