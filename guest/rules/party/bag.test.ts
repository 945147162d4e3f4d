import assert from "node:assert/strict";
import { addItem, type Stack, takeFromStack } from "./bag.ts";

Deno.test("a stack holds 99, spills into another, and goes when it is empty", () => {
  const bag: Stack[] = [{ item: 1, count: 98 }];
  assert.ok(addItem(bag, 1, 3));
  assert.deepEqual(bag, [{ item: 1, count: 99 }, { item: 1, count: 2 }]);
  takeFromStack(bag, 0, 99);
  assert.deepEqual(bag, [{ item: 1, count: 2 }]);
});

Deno.test("a full bag takes only what fits a stack that it has, and loses nothing", () => {
  const bag = Array.from({ length: 20 }, (_, item) => ({ item, count: 98 }));
  assert.deepEqual([addItem(bag, 30, 1), addItem(bag, 0, 2), addItem(bag, 0, 1)], [
    false,
    false,
    true,
  ]);
  assert.deepEqual([bag.length, bag[0].count], [20, 99]);
});
