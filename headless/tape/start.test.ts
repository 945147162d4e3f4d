import assert from "node:assert/strict";
import { fieldFixture } from "../../fixtures/field-fixture.ts";
import { InputError } from "../../schema/input-error.ts";
import { bootOptions } from "./start.ts";
import { recordsOf } from "../../tests/support/test-game.ts";

const records = recordsOf(fieldFixture());

Deno.test("a place is a map's name and a cell, in any case", () => {
  const { warp, rung } = bootOptions({ warp: "shop: 5, 3", rung: "vita" }, records);
  assert.deepEqual([warp, rung], [{ map: 2, cellX: 5, cellY: 3 }, 1]);
});

Deno.test("a wrong place is refused with what would be right", () => {
  const errors = {
    "SHOP": /Write MAP:X,Y/,
    "SHOP:-1,0": /Write MAP:X,Y/,
    "SHOPS:1,1": /no map named SHOPS\. It has, for example, SHOP, /,
    "SHOP:6,0": /SHOP has no cell 6,0\. Choose one from 0,0 to 5,3/,
  };
  for (const [warp, message] of Object.entries(errors)) {
    assert.throws(() => bootOptions({ warp }, records), { name: InputError.name, message });
  }
});
