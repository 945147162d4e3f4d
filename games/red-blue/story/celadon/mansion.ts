import { giveRole } from "../gift.ts";
import { mapScript } from "../map-script.ts";
import { pet } from "../small-talk.ts";

/** Mew does not count. */
export const FULL_POKEDEX = 150;

const managersSuite = mapScript("CELADON_MANSION_1F", {
  talk: {
    CeladonMansion1FMeowthText: pet("MEOWTH"),
    CeladonMansion1FClefairyText: pet("CLEFAIRY"),
    CeladonMansion1FNidoranFText: pet("NIDORAN_F"),
  },
});

const studio = mapScript("CELADON_MANSION_3F", {
  talk: {
    *CeladonMansion3FGameDesignerText(scene) {
      if (scene.speciesOwned < FULL_POKEDEX) {
        return yield* scene.say("CeladonMansion3FGameDesignerText.Text");
      }
      yield* scene.say("CeladonMansion3FGameDesignerText.CompletedDexText");
      yield* scene.showDiploma();
      scene.dropText();
    },
  },
});

const penthouse = mapScript("CELADON_MANSION_ROOF_HOUSE", {
  talk: {
    *CeladonMansionRoofHouseEeveePokeballText(scene) {
      if (yield* giveRole(scene, "eevee")) scene.toggle("CELADON_MANSION_EEVEE_GIFT", false);
    },
  },
});

export const mansion = [managersSuite, studio, penthouse];
