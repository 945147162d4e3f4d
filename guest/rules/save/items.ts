/**
 * The bag and the PC's items: a count, then pairs of an item and how many.
 *
 * Item underflow leaves a count past the list's room, and the cartridge then takes the variables
 * that follow for items. Here such a list has only its own slots, and keeps its count.
 */

import type { Stack } from "../party/bag.ts";
import { LIST_END } from "./encodings.ts";

export interface ItemList {
  readonly at: number;
  readonly room: number;
}

export function readItems(image: Uint8Array, { at, room }: ItemList): Stack[] {
  let length = Math.min(image[at], room);
  if (image[at] > room) {
    while (length > 0 && image[slotAt(at, length - 1)] === LIST_END) {
      length--;
    }
  }
  return Array.from({ length }, (_, index) => {
    return { item: image[slotAt(at, index)], count: image[slotAt(at, index) + 1] };
  });
}

export function writeItems(image: Uint8Array, { at, room }: ItemList, stacks: readonly Stack[]) {
  image.set(stacks.flatMap(({ item, count }) => [item, count]), slotAt(at, 0));
  if (image[at] > room) {
    for (let index = stacks.length; index < room; index++) image[slotAt(at, index)] = LIST_END;
  } else if (image[at] !== stacks.length) {
    image[at] = stacks.length;
    image[slotAt(at, stacks.length)] = LIST_END;
  }
}

function slotAt(list: number, index: number): number {
  return list + 1 + 2 * index;
}
