import type { PersonEntry } from "../../../schema/records/map.ts";
import type { Script } from "../../base/script.ts";
import { addItem } from "../../rules/party/bag.ts";
import type { WorldContext } from "../../world/world.ts";

/** `PickUpItem`. A ball that finds no room stays where it is. */
export function* pickUp(game: WorldContext, { item, toggle }: PersonEntry): Script {
  const { progress, speech, textBox, world } = game;
  if (!addItem(progress.bag, item, 1)) return yield* speech.say("NoMoreRoomForItemText");
  world.crowd.toggle(toggle, false);
  yield* speech.say("FoundItemText", { wStringBuffer: game.data.itemName(item) });
  yield* textBox.closeOnRelease();
}
