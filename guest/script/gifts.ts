/** What people hand over. A gift that finds no room changes nothing, so it can be offered again. */

import type { Scene } from "./scene.ts";
import type { Script } from "./script.ts";
import type { Names } from "./story.ts";

export interface ItemGift<N extends Names> {
  readonly count?: number;
  /** These two texts may name the item. */
  readonly received: N["text"];
  readonly noRoom?: N["text"];
  /** The event that says it has been given. */
  readonly onReceipt?: N["event"];
  /** The object that stood for it, such as a map on a table. */
  readonly hide?: N["toggle"];
}

/** `GiveItem`, with the words that go with it. Says whether it fitted. */
export function* giveItem<N extends Names>(
  scene: Scene<N>,
  item: N["item"],
  { count, received, noRoom, onReceipt, hide }: ItemGift<N>,
): Script<boolean> {
  const name = scene.itemName(item);
  const values = { wStringBuffer: name, wNameBuffer: name };
  if (!scene.addItem(item, count)) {
    if (noRoom) yield* scene.say(noRoom, values);
    return false;
  }
  if (onReceipt) scene.set(onReceipt);
  if (hide) scene.toggle(hide, false);
  yield* scene.say(received, values);
  return true;
}
