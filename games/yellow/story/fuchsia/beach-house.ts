/** The house on Route 19, where a Pikachu that knows Surf may ride the waves. */

import type { Talk } from "../../../../guest/script/mod.ts";
import { AT } from "../../../../schema/save/layout.ts";
import { playSurfingGame, showHighScore, tryPrinter } from "../../screens/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { pet } from "../small-talk.ts";

const SURFER = "SummerBeachHouseSurfinDudeText";
const PRINTER = "SummerBeachHousePrinterText";
/** Bits of `wPikachuMapScriptFlags`. */
const [WAS_INVITED, HAS_SURFED] = [0x01, 0x02];

const has = ({ progress }: Scene, bit: number) =>
  (progress.image[AT.wPikachuMapScriptFlags] & bit) !== 0;

function set({ progress }: Scene, bit: number): void {
  progress.image[AT.wPikachuMapScriptFlags] |= bit;
}

/** `IsSurfingPikachuInParty`: it need not be the player's own. */
function canSurf(scene: Scene): boolean {
  const [pikachu, surf] = [scene.species("PIKACHU").id, scene.moveId("SURF")];
  return scene.progress.party.some((one) => one.species === pikachu && one.moves.includes(surf));
}

/** A surfer reads a tip on it, and anyone else only sees its picture. */
const poster = (tip: Names["text"], picture: Names["text"]): Talk<Names> => (scene) =>
  scene.say(canSurf(scene) ? tip : picture);

export const beachHouse = mapScript("SUMMER_BEACH_HOUSE", {
  talk: {
    [SURFER]: invite,
    *[PRINTER](scene) {
      yield* canSurf(scene)
        ? usePrinter(scene)
        : scene.say(`${PRINTER}.SummerBeachHousePrinterText1`);
      scene.dropText();
    },
    SummerBeachHousePikachuText: pet("PIKACHU"),
    SummerBeachHousePoster1Text: poster(
      "SummerBeachHousePoster1Text.SummerBeachHousePoster1Text1",
      "SummerBeachHousePoster1Text.SummerBeachHousePoster1Text2",
    ),
    SummerBeachHousePoster2Text: poster(
      "SummerBeachHousePoster2Text.SummerBeachHousePoster2Text1",
      "SummerBeachHousePoster2Text.SummerBeachHousePoster2Text2",
    ),
    SummerBeachHousePoster3Text: poster(
      "SummerBeachHousePoster3Text.SummerBeachHousePoster3Text1",
      "SummerBeachHousePoster3Text.SummerBeachHousePoster3Text2",
    ),
  },
});

function* invite(scene: Scene): Script {
  if (!canSurf(scene)) return yield* scene.say(`${SURFER}.SurfinDudeText4`);
  const wasInvited = has(scene, WAS_INVITED);
  set(scene, WAS_INVITED);
  if (!(yield* scene.ask(wasInvited ? `${SURFER}.SurfinDudeText3` : `${SURFER}.SurfinDudeText1`))) {
    return yield* scene.say(`${SURFER}.SurfinDudeText2`);
  }
  yield* scene.showScreen((game) => playSurfingGame(game, has(scene, HAS_SURFED)));
  set(scene, HAS_SURFED);
}

function* usePrinter(scene: Scene): Script {
  yield* scene.say(`${PRINTER}.SummerBeachHousePrinterText2`);
  if (!has(scene, HAS_SURFED)) return;
  if (!(yield* scene.ask(`${PRINTER}.SummerBeachHousePrinterText3`))) {
    scene.dropText();
    return yield* scene.showScreen(showHighScore);
  }
  yield* scene.showScreen(tryPrinter);
  yield* scene.say("Text_f2412");
}
