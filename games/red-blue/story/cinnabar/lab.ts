import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { trader } from "../trader.ts";

const FOSSILS = ["DOME_FOSSIL", "HELIX_FOSSIL", "OLD_AMBER"] as const;
const REVIVED = {
  DOME_FOSSIL: "kabuto",
  HELIX_FOSSIL: "omanyte",
  OLD_AMBER: "aerodactyl",
} as const;

const tradeRoom = mapScript("CINNABAR_LAB_TRADE_ROOM", {
  talk: {
    CinnabarLabTradeRoomGrampsText: trader("DORIS"),
    CinnabarLabTradeRoomBeautyText: trader("CRINKLES"),
  },
});

const metronomeRoom = mapScript("CINNABAR_LAB_METRONOME_ROOM", {
  talk: {
    CinnabarLabMetronomeRoomScientist1Text: givesOnce("TM_METRONOME", {
      offer: "CinnabarLabMetronomeRoomScientist1Text.Text",
      received: "CinnabarLabMetronomeRoomScientist1Text.ReceivedTM35Text",
      noRoom: "CinnabarLabMetronomeRoomScientist1Text.TM35NoRoomText",
      after: "CinnabarLabMetronomeRoomScientist1Text.TM35ExplanationText",
      onReceipt: "GOT_TM35",
    }),
  },
});

const fossilRoom = mapScript("CINNABAR_LAB_FOSSIL_ROOM", {
  talk: {
    CinnabarLabFossilRoomScientist1Text(scene) {
      if (!scene.has("GAVE_FOSSIL_TO_LAB")) return askForAFossil(scene);
      if (!scene.has("LAB_STILL_REVIVING_FOSSIL")) return handOver(scene);
      return scene.say("CinnabarLabFossilRoomScientist1Text.GoForAWalkText");
    },
    CinnabarLabFossilRoomScientist2Text: trader("SAILOR"),
  },
});

export const lab = [tradeRoom, metronomeRoom, fossilRoom];

/** `GiveFossilToCinnabarLab`. */
function* askForAFossil(scene: Scene): Script {
  yield* scene.say("CinnabarLabFossilRoomScientist1Text.Text");
  const carried = FOSSILS.filter((fossil) => scene.hasItem(fossil));
  if (carried.length === 0) {
    return yield* scene.say("CinnabarLabFossilRoomScientist1Text.NoFossilsText");
  }
  const fossil = yield* scene.choose(carried);
  if (fossil) {
    scene.progress.fossilItem = scene.itemId(fossil);
    scene.progress.fossilSpecies = scene.species(scene.role(REVIVED[fossil]).species).id;
  }
  if (
    !fossil || !(yield* scene.ask("GiveFossilToCinnabarLab.ScientistSeesFossilText", names(scene)))
  ) {
    return yield* scene.say("GiveFossilToCinnabarLab.ComeAgainText");
  }
  yield* scene.say("GiveFossilToCinnabarLab.ScientistTakesFossilText", names(scene));
  scene.take(fossil);
  scene.set("GAVE_FOSSIL_TO_LAB");
  scene.set("LAB_STILL_REVIVING_FOSSIL");
  yield* scene.say("GiveFossilToCinnabarLab.GoForAWalkText");
}

function* handOver(scene: Scene): Script {
  yield* scene.say("CinnabarLabFossilRoomScientist1Text.FossilIsBackToLifeText", names(scene));
  // The three have one level.
  const { level } = scene.role("aerodactyl");
  const given = yield* scene.giveCreature(scene.progress.fossilSpecies, level);
  scene.set("LAB_HANDING_OVER_FOSSIL_MON", !given);
  scene.set("GAVE_FOSSIL_TO_LAB", !given);
}

/** `LoadFossilItemAndMonName`. */
function names(scene: Scene) {
  const { fossilItem, fossilSpecies } = scene.progress;
  return {
    wNameBuffer: scene.itemName(fossilItem),
    wStringBuffer: scene.species(fossilSpecies).displayName,
  };
}
