/** The list of the bag's or the PC's items. */

import { BAG_STACKS, type Stack, STACK_SIZE } from "../../rules/party/bag.ts";
import { PC_STACKS } from "../../rules/progress.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { textOf } from "../text/menu-text.ts";
import { COLOURS } from "../view/theme.ts";
import { WORDS } from "../words.ts";
import { describeItem } from "./item-card.ts";
import { chooseFromList, type ListPlace } from "./scroll-list.ts";

/** Lets START put one of the bag's items on SELECT. */
export interface Shortcut {
  has(item: number): boolean;
  takes(item: number): boolean;
  set(item: number): void;
}

/** SELECT reorders it. */
export function chooseItem(
  game: Ui,
  stacks: Stack[],
  place?: ListPlace,
  shortcut?: Shortcut,
): Script<number | undefined> {
  const isBag = stacks === game.progress.bag;
  return chooseFromList(game, {
    name: "bag",
    title: isBag ? textOf(game, "StartMenuItemText") : WORDS.storedItems,
    accent: isBag ? COLOURS.orange : COLOURS.teal,
    capacity: isBag ? BAG_STACKS : PC_STACKS,
    count: () => stacks.length,
    entry(index) {
      const { item, count } = stacks[index];
      const { displayName, key } = game.data.battleData.item(item);
      const detail = !key ? `×${count}` : shortcut?.has(item) ? "★" : undefined;
      return { label: displayName, detail };
    },
    describe(painter, index) {
      const { item } = stacks[index];
      const hint = shortcut?.has(item) ? WORDS.registered.isOn : WORDS.registered.hint;
      describeItem(game, painter, item, shortcut?.takes(item) ? hint : undefined);
    },
    onStart: shortcut && ((index) => shortcut.set(stacks[index].item)),
    swap: (first, second) => swapStacks(stacks, first, second),
  }, place);
}

/** `HandleItemListSwapping`: two stacks of one item are poured together, the first into the second. */
export function swapStacks(stacks: Stack[], first: number, second: number): void {
  const from = stacks[first], to = stacks[second];
  if (from.item !== to.item) return void ([stacks[first], stacks[second]] = [to, from]);
  const sum = from.count + to.count & 0xff;
  to.count = Math.min(sum, STACK_SIZE);
  from.count = sum - to.count;
  if (from.count === 0) stacks.splice(first, 1);
}
