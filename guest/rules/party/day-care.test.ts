import assert from "node:assert/strict";
import {
  battleData as plain,
  creature,
  id,
} from "../../../tests/support/battle/scripted-battle.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { boxed } from "./creature.ts";
import { dayCareFee, levelsGrown, reclaimed } from "./day-care.ts";

const newt = plain.species(id("species", "NEWT"));
const learnset = [10, 11, 12, 13].map((level) => ({ level, move: level - 6 }));
const battleData: BattleData = Object.assign(Object.create(plain), {
  hasSpecies: () => true,
  species: () => ({ ...newt, learnset }),
  move: (move: number) => plain.move(move),
});

/** Left at level 10, which is 1,000 points. */
const boarder = (experience: number) => (
  { ...boxed(creature("NEWT", 10)), hp: 1, moves: [1, 2, 3, 0], pp: [1, 2, 3, 0], experience }
);

Deno.test("the fee is 100, and 100 more for each whole level", () => {
  const fees = [1000, 1330, 1331, 8000].map((points) =>
    dayCareFee(levelsGrown(battleData, boarder(points)))
  );
  assert.deepEqual(fees, [100, 100, 200, 1100]);
});

Deno.test("a boarder learns the moves of the levels between, and forgets its oldest", () => {
  const left = boarder(12 ** 3);
  const { level, moves, pp, hp, stats } = reclaimed(battleData, left);
  assert.deepEqual([level, moves, hp], [12, [2, 3, 5, 6], stats.hp]);
  assert.deepEqual(pp, [2, 3, battleData.move(5).pp, battleData.move(6).pp]);
  assert.deepEqual(left, boarder(12 ** 3));
});

Deno.test("a boarder's experience stops at that of level 100", () => {
  const { level, experience } = reclaimed(battleData, boarder(5_000_000));
  assert.deepEqual([level, experience], [100, 1_000_000]);
});
