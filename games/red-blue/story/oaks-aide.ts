import type { Talk } from "../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "./names.ts";

interface Reward {
  readonly speciesNeeded: number;
  readonly item: Names["item"];
  readonly onReceipt: Names["event"];
  readonly explanation: Names["text"];
}

/** `OaksAideScript`: a reward for owning enough species. */
export function oaksAide({ speciesNeeded, item, onReceipt, explanation }: Reward): Talk<Names> {
  return function* (scene) {
    if (!scene.has(onReceipt)) {
      const values = {
        hOaksAideRequirement: speciesNeeded,
        hOaksAideNumMonsOwned: scene.speciesOwned,
        wOaksAideRewardItemName: scene.itemName(item),
      };
      if (!(yield* scene.ask("OaksAideHiText", values))) {
        return yield* scene.say("OaksAideComeBackText", values);
      }
      if (scene.speciesOwned < speciesNeeded) return yield* scene.say("OaksAideUhOhText", values);
      yield* scene.say("OaksAideHereYouGoText", values);
      if (!scene.addItem(item)) return yield* scene.say("OaksAideNoRoomText", values);
      scene.set(onReceipt);
      yield* scene.say("OaksAideGotItemText", values);
      scene.dropText();
    }
    yield* scene.say(explanation);
  };
}
