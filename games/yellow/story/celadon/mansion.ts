import type { Talk } from "../../../../guest/script/mod.ts";
import { FULL_POKEDEX } from "../../../red-blue/story/celadon/mansion.ts";
import { tryPrinter } from "../../screens/mod.ts";
import { inRed } from "../from-red.ts";
import { delay, mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";

/** What the manager makes of Pikachu, by the least happiness for each. */
const VERDICTS = [
  [201, "CeladonMansion1Text_f1eee"],
  [161, "CeladonMansion1Text_f1ee9"],
  [131, "CeladonMansion1Text_f1ee4"],
  [101, "CeladonMansion1Text_f1edf"],
  [51, "CeladonMansion1Text_f1eda"],
  [0, "CeladonMansion1Text_f1ed5"],
] as const;
/** From here on it answers her, even from a box. */
const DEVOTED = 251;

const managersSuite = mapScript("CELADON_MANSION_1F", {
  talk: {
    *CeladonMansion1FGrannyText(scene) {
      const { isWithPlayer, happiness } = scene.partner;
      yield* scene.say("CeladonMansion1Text_f1e96");
      if (isWithPlayer) {
        yield* scene.say("CeladonMansionText_f1e9c");
        yield* scene.say(VERDICTS.find(([least]) => happiness >= least)![1]);
      }
      if (happiness >= DEVOTED) {
        yield* delay(50);
        yield* scene.partner.speak("PikachuCry23");
      }
      if (!isWithPlayer) scene.dropText();
    },
  },
});

const hasFullPokedex = (scene: Scene) => scene.speciesOwned >= FULL_POKEDEX;

const developer = (before: Names["text"], after: Names["text"]): Talk<Names> => (scene) =>
  scene.say(hasFullPokedex(scene) ? after : before);

const studio = mapScript("CELADON_MANSION_3F", {
  talk: {
    CeladonMansion3FProgrammerText: developer(
      "CeladonMansion3Text_486f0",
      "CeladonMansion3Text_486f5",
    ),
    CeladonMansion3FWriterText: developer(
      "CeladonMansion3FWriterText.Text1",
      "CeladonMansion3FWriterText.Text2",
    ),
    CeladonMansion3FGraphicArtistText: offerAPrint,
    *CeladonMansion3FGameDesignerText(scene, talk) {
      yield* inRed("CELADON_MANSION_3F").talk!.CeladonMansion3FGameDesignerText!(scene, talk);
      if (!hasFullPokedex(scene)) return;
      yield* scene.say("CeladonMansion3FGameDesignerText.UnlockedDiplomaPrinting");
    },
  },
});

function* offerAPrint(scene: Scene): Script {
  if (!hasFullPokedex(scene)) return yield* scene.say("CeladonMansion3FGraphicArtistText.Text1");
  if (!(yield* scene.ask("CeladonMansion3FGraphicArtistText.Text2"))) {
    return yield* scene.say("CeladonMansion3FGraphicArtistText.Text3");
  }
  yield* scene.showScreen(tryPrinter);
  yield* scene.say("CeladonMansion3FGraphicArtistText.Text5");
}

export const mansion = [managersSuite, studio];
