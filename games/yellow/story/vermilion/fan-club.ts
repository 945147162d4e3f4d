import type { Talk } from "../../../../guest/script/mod.ts";
import { admire } from "../../../red-blue/story/readings.ts";
import { fan, tellOfRapidash } from "../../../red-blue/story/vermilion/houses.ts";
import { tryPrinter } from "../../screens/mod.ts";
import { fromRed, inRed } from "../from-red.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { pet } from "../small-talk.ts";

const HAS_BEEN_BACK = "LEFT_FANCLUB_AFTER_BIKE_VOUCHER";

const untilTheNextVisit =
  (boast: Talk<Names>, later: Names["text"]): Talk<Names> => (scene, talk) =>
    scene.has(HAS_BEEN_BACK) ? scene.say(later) : boast(scene, talk);

/** The club has other things to say to a player who has taken its voucher out of doors. */
export function leaveWithVoucher(scene: Scene): void {
  if (scene.has("GOT_BIKE_VOUCHER")) scene.set(HAS_BEEN_BACK);
}

export const fanClub = mapScript("POKEMON_FAN_CLUB", {
  talk: {
    PokemonFanClubChairmanText(scene) {
      if (scene.has(HAS_BEEN_BACK)) return takeAPhoto(scene);
      if (scene.has("GOT_BIKE_VOUCHER")) return scene.say("PokemonFanClubChairmanText.FinalText");
      return fromRed(tellOfRapidash)(scene);
    },
    PokemonFanClubClefairyFanText: untilTheNextVisit(
      fromRed(fan)({
        boast: "PokemonFanClubClefairyFanText.normaltext",
        retort: "PokemonFanClubClefairyFanText.bettertext",
        piqued: "PIKACHU_FAN_BOAST",
        piques: "SEEL_FAN_BOAST",
      }),
      "PokemonFanClubClefairyFanText.yellowtext",
    ),
    PokemonFanClubSeelFanText: untilTheNextVisit(
      inRed("POKEMON_FAN_CLUB").talk!.PokemonFanClubSeelFanText!,
      "PokemonFanClubSeelFanText.yellowtext",
    ),
    PokemonFanClubClefairyText: pet("CLEFAIRY"),
  },
  hidden: {
    FanClubPicture1: (scene) => fromRed(admire)(scene, "RAPIDASH front", "FanClubPicture1Text"),
    FanClubPicture2: (scene) => fromRed(admire)(scene, "FEAROW front", "FanClubPicture2Text"),
  },
});

function* takeAPhoto(scene: Scene): Script {
  const sitter = (yield* scene.ask("Text_59c1f")) ? yield* scene.chooseFromParty() : undefined;
  if (sitter === undefined) return yield* scene.say("Text_59c24");
  yield* scene.showScreen(tryPrinter);
  yield* scene.say("Text_59c2e");
}
