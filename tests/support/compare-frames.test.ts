import assert from "node:assert/strict";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../schema/view.ts";
import { compareFrames, CONSOLE, isTolerated } from "./compare-frames.ts";

/** A black screen with a green square. */
function square(left: number, size: number, green = 200): Uint8Array {
  const frame = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  for (let y = 50; y < 50 + size; y++) {
    for (let x = left; x < left + size; x++) frame[(y * SCREEN_WIDTH + x) * 4 + 1] = green;
  }
  return frame;
}

function counts(a: Uint8Array, b: Uint8Array): number[] {
  const { pixels, blots } = compareFrames(a, b);
  return [pixels, blots];
}

Deno.test("colours match up to the slack and no further", () => {
  assert.deepEqual(counts(square(9, 20), square(9, 20, 200 + CONSOLE.slack)), [0, 0]);
  assert.deepEqual(counts(square(9, 20), square(9, 20, 201 + CONSOLE.slack)), [400, 342]);
});

Deno.test("an edge one pixel away leaves no blot, and three pixels away is not tolerated", () => {
  assert.deepEqual(counts(square(9, 20), square(10, 20)), [40, 0]);
  assert.ok(!isTolerated(compareFrames(square(9, 20), square(12, 20))));
});

Deno.test("a speck is no blot, and a patch counts whichever frame lacks it", () => {
  assert.deepEqual(counts(square(9, 1), square(9, 0)), [1, 0]);
  assert.deepEqual(counts(square(9, 0), square(9, 3)), [9, 2]);
  assert.deepEqual(counts(square(9, 3), square(9, 0)), [9, 2]);
  assert.ok(!isTolerated(compareFrames(square(9, 5), square(9, 0))));
});

Deno.test("a frame of another size is refused", () => {
  assert.throws(() => compareFrames(square(0, 0), new Uint8Array(4)), /found 522240 and 4/);
});
