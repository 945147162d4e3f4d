import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { readPartyAndBag } from "./party-flags.ts";
import { recordsOf } from "../../tests/support/test-game.ts";

const records = recordsOf(demoGen());

Deno.test("a party and a bag are read whatever their case and spacing", () => {
  assert.deepEqual(
    readPartyAndBag({ party: "lampmoth:5, GLOWL : 100", bag: "poke ball:99" }, records),
    {
      party: [{ species: 1, level: 5 }, { species: 3, level: 100 }],
      bag: [{ item: 4, count: 99 }],
    },
  );
});

Deno.test("a wrong party or bag says what is wrong and what would do", () => {
  const mistakes = [
    [{ party: "GLOWL" }, /Write SPECIES:LEVEL/],
    [{ party: "" }, /Write SPECIES:LEVEL/],
    [{ party: "GLOWEL:5" }, /no species named GLOWEL.*GLOWL/],
    [{ party: "GLOWL:0" }, /from 1 to 100/],
    [{ party: Array(7).fill("GLOWL:5").join() }, /holds 6 at most, not 7/],
    [{ bag: "POTION:100" }, /from 1 to 99/],
  ] as const;
  for (const [start, message] of mistakes) {
    assert.throws(
      () => readPartyAndBag(start, records),
      (error) => error instanceof InputError && message.test(error.message),
    );
  }
});
