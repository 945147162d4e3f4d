/** Choices among a few items, over a question in the talk box. Each gives a place, or nothing for B. */

import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { choose } from "./choice.ts";
import { cancelEntry, follow, type ListPlace } from "./scroll-list.ts";

/** `SPECIALLISTMENU`: a list of names that ends in CANCEL, as of floors or badges. */
export function* chooseNamed(
  game: Ui,
  items: readonly number[],
  place: ListPlace = { index: 0, scroll: 0 },
): Script<number | undefined> {
  const hover = (index: number) => follow(place, index, items.length);
  const entries = [...namesOf(game, items), cancelEntry()];
  const index = yield* choose(game, { name: "list", start: place.index, hover }, entries);
  return index === items.length ? undefined : index;
}

/** Just the names, as of drinks or fossils. */
export function chooseOffered(game: Ui, items: readonly number[]): Script<number | undefined> {
  return choose(game, { name: "offer" }, namesOf(game, items));
}

function namesOf({ data }: Ui, items: readonly number[]): Uint8Array[] {
  return items.map((item) => data.itemName(item));
}
