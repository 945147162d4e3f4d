/** The top floor: Giovanni, and the president whom he holds. */

import type { Trigger } from "../../../../guest/script/mod.ts";
import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { cardKeyDoor } from "./card-key.ts";

const GIOVANNI = "SilphCo11FGiovanniText";

/** The toggles of those who leave with him, and of the townsfolk who then come out. */
const IN_THE_STREETS = ["1", "2", "3", "4", "5", "6", "7", "E", "F"] as const;
// deno-fmt-ignore
const IN_THE_BUILDING = [
  "2F_2", "2F_3", "2F_4", "2F_5", "3F_1", "3F_2", "4F_1", "4F_2", "4F_3", "5F_1", "5F_2", "5F_3",
  "5F_4", "6F_1", "6F_2", "6F_3", "7F_1", "7F_2", "7F_3", "7F_4", "8F_1", "8F_2", "8F_3", "9F_1",
  "9F_2", "9F_3", "10F_1", "10F_2", "11F_1", "11F_2",
] as const;
const TOWNSFOLK = ["8", "9", "A", "B", "C", "D"] as const;

export const boardroom = mapScript("SILPH_CO_11F", {
  doors: [cardKeyDoor([3, 6], { shut: 0x20, open: 0x03 }, "SILPH_CO_11_UNLOCKED_DOOR")],
  triggers: [giovanniWaits("SilphCo11FGiovanniILostAgainText", ["SILPH_CO_11F_3"])],
  talk: {
    SilphCo11FSilphPresidentText: givesOnce("MASTER_BALL", {
      offer: "SilphCo11FSilphPresidentText.Text",
      received: "SilphCo11FSilphPresidentText.ReceivedMasterBallText",
      noRoom: "SilphCo11FSilphPresidentText.NoRoomText",
      after: "SilphCo11FSilphPresidentText.MasterBallDescriptionText",
      onReceipt: "GOT_MASTER_BALL",
    }),
  },
});

/** `guards` are those of this floor who leave with him, besides the first. */
export function giovanniWaits(
  defeated: Names["text"],
  guards: readonly Names["toggle"][],
): Trigger<Names> {
  return {
    at: [[6, 13], [7, 12]],
    when: (scene) => !scene.has("BEAT_SILPH_CO_GIOVANNI"),
    play: (scene) => faceGiovanni(scene, defeated, guards),
  };
}

function* faceGiovanni(
  scene: Scene,
  defeated: Names["text"],
  guards: readonly Names["toggle"][],
): Script {
  yield* scene.say("SilphCo11FGiovanniText");
  yield* scene.walk(GIOVANNI, ["down 3"]);
  scene.meet(GIOVANNI);
  yield* scene.fight(GIOVANNI, defeated);

  yield* scene.converse("SilphCo11FGiovanniYouRuinedOurPlansText");
  yield* scene.fade("black");
  for (const rocket of IN_THE_STREETS) scene.toggle(`SAFFRON_CITY_${rocket}`, false);
  for (const rocket of IN_THE_BUILDING) scene.toggle(`SILPH_CO_${rocket}`, false);
  for (const guard of guards) scene.toggle(guard, false);
  for (const person of TOWNSFOLK) scene.toggle(`SAFFRON_CITY_${person}`, true);
  scene.set("BEAT_SILPH_CO_GIOVANNI");
  yield* scene.fade("in");
}
