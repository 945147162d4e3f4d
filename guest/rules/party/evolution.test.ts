import assert from "node:assert/strict";
import { battleData, creature, id } from "../../../tests/support/battle/scripted-battle.ts";
import { evolutionOf, evolve } from "./evolution.ts";

Deno.test("a level or a stone brings an evolution, and each only its own", () => {
  const into = (level: number, cause: object) =>
    evolutionOf(battleData, creature("GRUB", level), cause);
  assert.equal(into(11, { grew: true }), undefined);
  assert.equal(into(12, { grew: true }), id("species", "MOTH"));
  assert.equal(into(12, { item: id("item", "SUN_PEBBLE") }), id("species", "MOSS"));
  assert.equal(into(12, { item: id("item", "NUGGET") }), undefined);
});

Deno.test("evolving keeps a nickname and the HP that is missing", () => {
  const [plain, pet] = [creature("GRUB"), {
    ...creature("GRUB"),
    nickname: Uint8Array.of(0x80),
    hp: 100,
  }];
  for (const one of [plain, pet]) evolve(battleData, one, id("species", "MOTH"));
  assert.deepEqual([plain.nickname, pet.nickname, pet.hp], [
    creature("MOTH").nickname,
    Uint8Array.of(0x80),
    120,
  ]);
});
