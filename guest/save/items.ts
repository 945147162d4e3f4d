/** The bag and the PC's items: a count, then pairs of an item and how many. */

import type { GameData } from "../game-data.ts";
import type { Stack } from "../party/bag.ts";
import { LIST_END } from "./encodings.ts";
import { damaged, unknown } from "./fault.ts";

export interface ItemList {
  readonly name: string;
  readonly at: number;
  readonly room: number;
}

export function readItems(
  image: Uint8Array,
  { name, at, room }: ItemList,
  data: GameData,
): Stack[] {
  const length = image[at];
  if (length > room) throw damaged(`${name} has ${length} kinds of item`);
  return Array.from({ length }, (_, index) => {
    const item = image[at + 1 + 2 * index];
    if (!data.has("items", item)) throw unknown(name, "item", item);
    return { item, count: image[at + 2 + 2 * index] };
  });
}

export function writeItems(image: Uint8Array, { at }: ItemList, stacks: readonly Stack[]): void {
  image.set([stacks.length, ...stacks.flatMap(({ item, count }) => [item, count]), LIST_END], at);
}
