import assert from "node:assert/strict";
import { secondSwitch } from "./bins.ts";

const placesAfter = (
  first: number,
) => [...new Set(Array.from({ length: 256 }, (_, roll) => secondSwitch(first, roll)))];

Deno.test("the second switch is under the top left bin, or a neighbour that the mask allows", () => {
  assert.deepEqual([2, 4, 6].map(placesAfter), [[0, 5], [0, 7], [0, 3, 7, 9]]);
});
