import type { PersonEntry } from "../../../schema/records/map.ts";
import type { Game } from "../../game.ts";
import type { Script } from "../../base/script.ts";

/** `PickUpItem`. A ball that finds no room stays where it is. */
export function* pickUp({ scene, textBox }: Game, { item, toggle }: PersonEntry): Script {
  if (!scene.addItem(item)) return yield* scene.say("NoMoreRoomForItemText");
  scene.toggle(toggle, false);
  yield* scene.say("FoundItemText", { wStringBuffer: scene.itemName(item) });
  yield* textBox.closeOnRelease();
}
