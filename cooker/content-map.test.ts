import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ContentMap } from "./content-map.ts";

Deno.test("keys give one value exactly when their numbers are equal", () => {
  const number = fc.constantFrom(0, 1, -1, 2 ** 31 - 1);
  fc.assert(fc.property(fc.array(fc.array(number, { maxLength: 3 }), { size: "large" }), (keys) => {
    const known = new ContentMap<number>();
    const found = keys.map((key, place) => known.addAll(key).remember(() => place));
    assert.deepEqual(found, keys.map((key) => keys.map(String).indexOf(String(key))));
  }));
});

Deno.test("keys whose hashes are the same stay apart", () => {
  // Among so many, some of the 30-bit hashes are bound to meet.
  const known = new ContentMap<number>();
  for (let n = 0; n < 100_000; n++) {
    known.add(n % 499).add(Math.imul(n, n)).add(n).remember(() => n);
  }
  assert.equal(known.size, 100_000);
});

Deno.test("a rectangle is its rows, two to a number, and a value may ask for another as it is made", () => {
  const known = new ContentMap<string>();
  const grid = Int16Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9);
  known.addRectangle(grid, 3, 4, 2, 2).remember(() => `${known.add(5).remember(() => "inner")}!`);
  assert.equal(known.addAll([6 << 16 | 5, 9 << 16 | 8]).remember(() => "again"), "inner!");
  assert.equal(known.add(5).remember(() => "again"), "inner");
});
