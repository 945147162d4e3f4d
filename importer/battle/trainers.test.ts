import assert from "node:assert/strict";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { readHabitat } from "./encounters.ts";
import { readParty } from "./trainers.ts";

Deno.test("a party has one level for all, or a level for each", () => {
  const from = syntheticRom({ Parties: [9, 1, 2, 0, 0xff, 30, 1, 40, 2, 0] }).at("Parties");
  const members = (a: number, b: number) => [
    { species: "RHYDON", level: a },
    { species: "KANGASKHAN", level: b },
  ];
  assert.deepEqual(readParty(from), { ownLevels: false, members: members(9, 9) });
  assert.deepEqual(readParty(from), { ownLevels: true, members: members(30, 40) });
});

Deno.test("a habitat whose rate is zero stores no slots", () => {
  const from = syntheticRom({ Wild: [0, 25, Array(10).fill([7, 1]).flat()] }).at("Wild");
  assert.equal(readHabitat(from), null);
  const slots = Array(10).fill({ species: "RHYDON", level: 7 });
  assert.deepEqual(readHabitat(from), { rate: 25, slots });
});
