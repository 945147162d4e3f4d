import assert from "node:assert/strict";
import { coping } from "./coping.ts";
import { texel } from "./picture.ts";

Deno.test("a coping has a rim along the sides and in the corners where its wall ends", () => {
  const rim = (...drops: number[][]) => {
    const { texels } = coping(3, drops);
    return [...texels.keys()].filter((index) => texels[index] === texel(3, 0));
  };
  assert.deepEqual(rim(), []);
  assert.deepEqual(rim([0, -1]), [...Array(16).keys()]);
  assert.deepEqual(rim([1, 1]), [54, 55, 62, 63]);
});
