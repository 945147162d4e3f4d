import type { Door } from "../../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "../names.ts";

/** `PrintCardKeyText`: a door that stays open once the Card Key has been tried on it. */
export function cardKeyDoor(
  at: Door["at"],
  blocks: Pick<Door, "shut" | "open">,
  unlocked: Names["event"],
): Door<Names> {
  return {
    at,
    ...blocks,
    isOpen: (scene) => scene.has(unlocked),
    *examine(scene) {
      if (!scene.hasItem("CARD_KEY")) return yield* scene.say("CardKeyFailText");
      yield* scene.say("CardKeySuccessText");
      scene.set(unlocked);
      yield* scene.moveDoors();
    },
  };
}
