import { givesOnce } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { asks, pet, saysUntil } from "../small-talk.ts";

const streets = mapScript("LAVENDER_TOWN", {
  talk: {
    LavenderTownLittleGirlText: asks(
      "LavenderTownLittleGirlText.DoYouBelieveInGhostsText",
      "LavenderTownLittleGirlText.SoThereAreBelieversText",
      "LavenderTownLittleGirlText.HaHaGuessNotText",
    ),
  },
});

const mart = mapScript("LAVENDER_MART", {
  talk: {
    LavenderMartCooltrainerMText: saysUntil(
      "RESCUED_MR_FUJI",
      "LavenderMartCooltrainerMText.ReviveText",
      "LavenderMartCooltrainerMText.NuggetText",
    ),
  },
});

const cuboneHouse = mapScript("LAVENDER_CUBONE_HOUSE", {
  talk: {
    LavenderCuboneHouseCuboneText: pet("CUBONE"),
    LavenderCuboneHouseBrunetteGirlText: saysUntil(
      "RESCUED_MR_FUJI",
      "LavenderCuboneHouseBrunetteGirlText.PoorCubonesMotherText",
      "LavenderCuboneHouseBrunetteGirlText.TheGhostIsGoneText",
    ),
  },
});

const fujisHouse = mapScript("MR_FUJIS_HOUSE", {
  talk: {
    MrFujisHousePsyduckText: pet("PSYDUCK"),
    MrFujisHouseNidorinoText: pet("NIDORINO"),
    MrFujisHouseSuperNerdText: saysUntil(
      "RESCUED_MR_FUJI",
      "MrFujisHouseSuperNerdText.MrFujiIsntHereText",
      "MrFujisHouseSuperNerdText.MrFujiHadBeenPrayingText",
    ),
    MrFujisHouseLittleGirlText: saysUntil(
      "RESCUED_MR_FUJI",
      "MrFujisHouseLittleGirlText.ThisIsMrFujisHouseText",
      "MrFujisHouseLittleGirlText.PokemonAreNiceToHugText",
    ),
    MrFujisHouseMrFujiText: givesOnce("POKE_FLUTE", {
      offer: "MrFujisHouseMrFujiText.IThinkThisMayHelpYourQuestText",
      received: "MrFujisHouseMrFujiText.ReceivedPokeFluteText",
      noRoom: "MrFujisHouseMrFujiText.PokeFluteNoRoomText",
      after: "MrFujisHouseMrFujiText.HasMyFluteHelpedYouText",
      onReceipt: "GOT_POKE_FLUTE",
    }),
  },
});

const nameRatersHouse = mapScript("NAME_RATERS_HOUSE", {
  talk: { NameRatersHouseNameRaterText: (scene) => scene.visitNameRater() },
});

export const town = [streets, mart, cuboneHouse, fujisHouse, nameRatersHouse];
