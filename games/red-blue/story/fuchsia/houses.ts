import { fishingGuru } from "../fishing-guru.ts";
import { givesOnce } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { asks } from "../small-talk.ts";

export const goodRodHouse = mapScript("FUCHSIA_GOOD_ROD_HOUSE", {
  talk: {
    FuchsiaGoodRodHouseFishingGuruText: fishingGuru("GOOD_ROD", {
      question: "FuchsiaGoodRodHouseFishingGuruText.Text",
      declined: "FuchsiaGoodRodHouseFishingGuruText.ThatsSoDisappointingText",
      received: "FuchsiaGoodRodHouseFishingGuruText.ReceivedGoodRodText",
      noRoom: "FuchsiaGoodRodHouseFishingGuruText.NoRoomText",
      after: "FuchsiaGoodRodHouseFishingGuruText.HowAreTheFishText",
    }),
  },
});

export const secretHouse = mapScript("SAFARI_ZONE_SECRET_HOUSE", {
  talk: {
    SafariZoneSecretHouseFishingGuruText: givesOnce("HM_SURF", {
      offer: "SafariZoneSecretHouseFishingGuruText.YouHaveWonText",
      received: "SafariZoneSecretHouseFishingGuruText.ReceivedHM03Text",
      noRoom: "SafariZoneSecretHouseFishingGuruText.HM03NoRoomText",
      after: "SafariZoneSecretHouseFishingGuruText.HM03ExplanationText",
      onReceipt: "GOT_HM03",
    }),
  },
});

const LEFT_DISPLAY_COLUMN = 4;

const mumble = asks(
  "WardensHouseWardenText.Gibberish1Text",
  "WardensHouseWardenText.Gibberish2Text",
  "WardensHouseWardenText.Gibberish3Text",
);

const thanksForTheTeeth = givesOnce("HM_STRENGTH", {
  offer: "WardensHouseWardenText.ThanksText",
  received: "WardensHouseWardenText.ReceivedHM04Text",
  noRoom: "WardensHouseWardenText.HM04NoRoomText",
  after: "WardensHouseWardenText.HM04ExplanationText",
  onReceipt: "GOT_HM04",
});

export const wardensHouse = mapScript("WARDENS_HOUSE", {
  talk: {
    *WardensHouseWardenText(scene, talk) {
      if (!scene.has("GOT_HM04") && scene.take("GOLD_TEETH")) {
        yield* scene.say("WardensHouseWardenText.GaveTheGoldTeethText");
        scene.set("GAVE_GOLD_TEETH");
      }
      yield* scene.has("GAVE_GOLD_TEETH") ? thanksForTheTeeth(scene, talk) : mumble(scene, talk);
    },
    // The two stand side by side and share this label.
    WardensHouseDisplayText: (scene) =>
      scene.say(
        scene.cellX <= LEFT_DISPLAY_COLUMN
          ? "WardensHouseDisplayText.PhotosAndFossilsText"
          : "WardensHouseDisplayText.MerchandiseText",
      ),
  },
});
