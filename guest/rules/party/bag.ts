/** Lists of items, as the bag and the PC keep them. */

export interface Stack {
  readonly item: number;
  /** A byte. A glitch can leave it over 99, or at 0, which serves as 256. */
  count: number;
}

export const BAG_STACKS = 20;
export const STACK_SIZE = 99;

export function hasItem(bag: readonly Stack[], item: number | undefined): boolean {
  return bag.some((stack) => stack.item === item);
}

/**
 * `AddItemToInventory`: adds up to 99, and says whether they fitted. If not, nothing has changed.
 * GLITCH: a full list refuses what overflows the item's first stack, though a later one has room.
 */
export function addItem(
  bag: Stack[],
  item: number,
  count: number,
  mostStacks = BAG_STACKS,
): boolean {
  const full = bag.length >= mostStacks;
  for (const stack of bag) {
    if (stack.item !== item) continue;
    const sum = stack.count + count & 0xff;
    if (sum <= STACK_SIZE) {
      stack.count = sum;
      return true;
    }
    if (full) return false;
    count = sum - STACK_SIZE;
    stack.count = STACK_SIZE;
  }
  if (!full) bag.push({ item, count: count & 0xff });
  return !full;
}

/** `RemoveItemFromInventory`: takes from the stack at `index`, which goes when it is empty. */
export function takeFromStack(bag: Stack[], index: number, count = 1): void {
  const stack = bag[index];
  stack.count = stack.count - count & 0xff;
  if (stack.count === 0) bag.splice(index, 1);
}
