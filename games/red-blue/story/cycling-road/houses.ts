import { fishingGuru } from "../fishing-guru.ts";
import { givesOnce } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { pet } from "../small-talk.ts";

export const flyHouse = mapScript("ROUTE_16_FLY_HOUSE", {
  talk: {
    Route16FlyHouseFearowText: pet("FEAROW"),
    Route16FlyHouseBrunetteGirlText: givesOnce("HM_FLY", {
      offer: "Route16FlyHouseBrunetteGirlText.Text",
      received: "Route16FlyHouseBrunetteGirlText.ReceivedHM02Text",
      noRoom: "Route16FlyHouseBrunetteGirlText.HM02NoRoomText",
      after: "Route16FlyHouseBrunetteGirlText.HM02ExplanationText",
      onReceipt: "GOT_HM02",
    }),
  },
});

export const rodHouse = mapScript("ROUTE_12_SUPER_ROD_HOUSE", {
  talk: {
    Route12SuperRodHouseFishingGuruText: fishingGuru("SUPER_ROD", {
      question: "Route12SuperRodHouseFishingGuruText.DoYouLikeToFishText",
      declined: "Route12SuperRodHouseFishingGuruText.ThatsDisappointingText",
      received: "Route12SuperRodHouseFishingGuruText.ReceivedSuperRodText",
      noRoom: "Route12SuperRodHouseFishingGuruText.NoRoomText",
      after: "Route12SuperRodHouseFishingGuruText.TryFishingText",
    }),
  },
});
