import assert from "node:assert/strict";
import * as fc from "fast-check";
import { rectangles } from "./rectangles.ts";

Deno.test("rectangles cover every square that has a value once, and no other", () => {
  const grid = fc.array(fc.constantFrom(undefined, 1, 1, 2), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(grid, (values) => {
      const painted = Array(20).fill(undefined);
      for (
        const { left, top, width, height, value } of rectangles(5, 4, (x, y) => values[y * 5 + x])
      ) {
        for (let y = top; y < top + height; y++) {
          for (let x = left; x < left + width; x++) {
            painted[y * 5 + x] = (painted[y * 5 + x] ?? 0) + value;
          }
        }
      }
      assert.deepEqual(painted, values);
    }),
    { seed: 1 },
  );
});

Deno.test("a grid of one value is one rectangle", () => {
  assert.deepEqual(rectangles(4, 3, () => 0), [{ left: 0, top: 0, width: 4, height: 3, value: 0 }]);
});
