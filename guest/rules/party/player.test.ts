import assert from "node:assert/strict";
import { battleData, creature, somePlayer } from "../../../tests/support/battle/scripted-battle.ts";
import { blackOut, earn } from "./player.ts";

Deno.test("blacking out halves the money and heals the party, PP Ups and all", () => {
  const weary = { ...creature(), hp: 0, status: 8, pp: [0x80, 0, 0, 0] };
  const player = { ...somePlayer(), money: 101, party: [weary] };
  blackOut(battleData, player);
  assert.deepEqual([player.money, weary.hp, weary.status, weary.pp[0]], [50, 160, 0, 0x80 | 14]);
});

Deno.test("money stops at 999,999", () => {
  const player = somePlayer();
  earn(player, 999_999);
  assert.equal(player.money, 999_999);
});
