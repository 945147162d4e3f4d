import assert from "node:assert/strict";
import { assertWellFormed } from "../../../tests/support/look-faults.ts";
import { yellowLook } from "./mod.ts";

Deno.test("Yellow's look is well formed, and names only materials that it has", () => {
  assert.equal(Object.keys(yellowLook.tilesets).length, 25);
  assertWellFormed(yellowLook);
});
