import assert from "node:assert/strict";
import { look } from "../../../schema/look/mod.ts";
import { kantoLook } from "./mod.ts";

Deno.test("Kanto's look is well formed, and names only materials that it has", () => {
  const { tilesets } = look.parse(kantoLook);
  assert.equal(Object.keys(tilesets).length, 24);
  for (const [name, { materials, paints, terrain, things, surround }] of Object.entries(tilesets)) {
    const named = JSON.stringify([terrain, things, surround]).matchAll(/"\w*[pP]aint":"(\w+)"/g);
    const missing = [...Object.keys(paints), ...Array.from(named, ([, paint]) => paint)]
      .filter((paint) => !(paint in materials));
    assert.deepEqual(missing, [], name);
  }
});
