import assert from "node:assert/strict";
import { calculateStats, determinant, statsFrom } from "./stats.ts";

const all = (value: number) => statsFrom(() => value);

Deno.test("the determinant value of HP is made of the lowest bits of the other four", () => {
  assert.deepEqual(statsFrom((stat) => determinant(0x9abd, stat)), {
    hp: 11,
    attack: 9,
    defense: 10,
    speed: 11,
    special: 13,
  });
});

Deno.test("stat experience counts by a quarter of its square root, rounded up to at most 255", () => {
  const attack = (experience: number) => calculateStats(all(100), 100, 0, all(experience)).attack;
  assert.deepEqual([0, 9, 10, 63_001, 63_002, 65_535].map(attack), [205, 205, 206, 267, 268, 268]);
});
