import { givesOnce } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { pet } from "../small-talk.ts";

export const celadonCity = mapScript("CELADON_CITY", {
  enter(scene) {
    // Nothing sets or reads these three.
    for (const event of ["1B8", "1BF", "67F"] as const) scene.set(event, false);
  },
  talk: {
    CeladonCityPoliwrathText: pet("POLIWRATH"),
    CeladonCityGramps3Text: givesOnce("TM_SOFTBOILED", {
      offer: "CeladonCityGramps3Text.Text",
      received: "CeladonCityGramps3Text.ReceivedTM41Text",
      noRoom: "CeladonCityGramps3Text.TM41NoRoomText",
      after: "CeladonCityGramps3Text.TM41ExplanationText",
      onReceipt: "GOT_TM41",
    }),
  },
});

export const diner = mapScript("CELADON_DINER", {
  talk: {
    CeladonDinerGymGuideText: givesOnce("COIN_CASE", {
      offer: "CeladonDinerGymGuideText.ImFlatOutBustedText",
      received: "CeladonDinerGymGuideText.ReceivedCoinCaseText",
      noRoom: "CeladonDinerGymGuideText.CoinCaseNoRoomText",
      after: "CeladonDinerGymGuideText.WinItBackText",
      onReceipt: "GOT_COIN_CASE",
    }),
  },
});
