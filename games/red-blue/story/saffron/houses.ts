import { givesOnce } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { pet } from "../small-talk.ts";

const pidgeyHouse = mapScript("SAFFRON_PIDGEY_HOUSE", {
  talk: { SaffronPidgeyHousePidgeyText: pet("PIDGEY") },
});

const mrPsychic = mapScript("MR_PSYCHICS_HOUSE", {
  talk: {
    MrPsychicsHouseMrPsychicText: givesOnce("TM_PSYCHIC_M", {
      offer: "MrPsychicsHouseMrPsychicText.YouWantedThisText",
      received: "MrPsychicsHouseMrPsychicText.ReceivedTM29Text",
      noRoom: "MrPsychicsHouseMrPsychicText.TM29NoRoomText",
      after: "MrPsychicsHouseMrPsychicText.TM29ExplanationText",
      onReceipt: "GOT_TM29",
    }),
  },
});

const copycatsParents = mapScript("COPYCATS_HOUSE_1F", {
  talk: { CopycatsHouse1FChanseyText: pet("CHANSEY") },
});

const copycatsRoom = mapScript("COPYCATS_HOUSE_2F", {
  talk: {
    *CopycatsHouse2FCopycatText(scene) {
      if (scene.has("GOT_TM31")) {
        return yield* scene.say("CopycatsHouse2FCopycatText.TM31Explanation2Text");
      }
      yield* scene.say("CopycatsHouse2FCopycatText.DoYouLikePokemonText");
      if (scene.hasItem("POKE_DOLL")) {
        yield* scene.say("CopycatsHouse2FCopycatText.TM31PreReceiveText");
        const swapped = yield* scene.give("TM_MIMIC", {
          received: "CopycatsHouse2FCopycatText.ReceivedTM31Text",
          noRoom: "CopycatsHouse2FCopycatText.TM31NoRoomText",
          onReceipt: "GOT_TM31",
        });
        if (swapped) scene.take("POKE_DOLL");
      }
      scene.dropText();
    },
    CopycatsHouse2FPCText: (scene) =>
      scene.say(
        scene.facing === "up"
          ? "CopycatsHouse2FPCText.MySecretsText"
          : "CopycatsHouse2FPCText.CantSeeText",
      ),
  },
});

export const saffronHouses = [pidgeyHouse, mrPsychic, copycatsParents, copycatsRoom];
