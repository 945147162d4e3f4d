import assert from "node:assert/strict";
import { assertWellFormed } from "../../../tests/support/look-faults.ts";
import { kantoLook } from "./mod.ts";

Deno.test("Kanto's look is well formed, and names only materials that it has", () => {
  assert.equal(Object.keys(kantoLook.tilesets).length, 24);
  assertWellFormed(kantoLook);
});
