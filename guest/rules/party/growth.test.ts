import assert from "node:assert/strict";
import { battleData, creature, id } from "../../../tests/support/battle/scripted-battle.ts";
import { addExperience } from "./growth.ts";
import { statsFrom } from "./stats.ts";
import { experienceAt, levelOf } from "./experience-curve.ts";

const newt = battleData.species(id("species", "NEWT"));
const levelWith = (experience: number) =>
  levelOf(battleData, { species: newt.id, level: 1, experience });

Deno.test("a level begins at its own experience, and not a point sooner", () => {
  assert.deepEqual([999, 1000, 1_000_000].map(levelWith), [9, 10, 100]);
});

Deno.test("the level follows the experience, whatever level was kept beside it", () => {
  for (const level of [0, 2, 9, 10, 11, 100, 101, 255]) {
    const found = [0, 999, 1000, 1331, 1_000_000, 150 ** 3].map((experience) =>
      levelOf(battleData, { species: newt.id, level, experience })
    );
    assert.deepEqual(found, [1, 9, 10, 11, 100, 150], `from level ${level}`);
  }
});

Deno.test("levels go on past 100, and experience beyond them all leaves the level alone", () => {
  assert.deepEqual([150 ** 3, 0xffffca].map(levelWith), [150, 1]);
});

Deno.test("a curve that is negative at level 1 wraps round to millions", () => {
  assert.equal(experienceAt({ ...newt, constant: 2 }, 1), 0xffffff);
});

Deno.test("experience stops at that of level 100, and stat experience at 65,535", () => {
  const one = { ...creature("NEWT", 100), statExperience: statsFrom(() => 65_500) };
  addExperience(battleData, one, 500, statsFrom(() => 100));
  assert.deepEqual([one.experience, one.statExperience.hp], [1_000_000, 65_535]);
});
