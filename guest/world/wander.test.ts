import assert from "node:assert/strict";
import { fieldFixture } from "../../fixtures/field-fixture.ts";
import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../schema/records/facing.ts";
import { RANGES } from "../../schema/records/map.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import { chooseFacing, mayStray, restTicks } from "./wander.ts";

const rolling = (roll: number) => ({ byte: () => roll });
const FACINGS: Facing[] = [DOWN, UP, LEFT, RIGHT];
const allowed = (...place: [number, number, number, number]) =>
  FACINGS.filter((facing) => mayStray(facing, ...place));

Deno.test("each quarter of a roll is a direction, folded into the person's range", () => {
  const facings = (range: typeof RANGES[number]) =>
    [0x3f, 0x40, 0xbf, 0xc0].map((roll) => chooseFacing(RANGES.indexOf(range), rolling(roll)));
  assert.deepEqual(facings("any"), [DOWN, UP, LEFT, RIGHT]);
  assert.deepEqual(facings("upDown"), [DOWN, UP, UP, DOWN]);
  assert.deepEqual(facings("leftRight"), [LEFT, RIGHT, LEFT, RIGHT]);
  assert.deepEqual(facings("left"), [LEFT, LEFT, LEFT, LEFT]);
});

Deno.test("a rest is seven bits of a roll, and longest when they are zero", () => {
  assert.deepEqual([1, 0xff, 0x80].map((roll) => restTicks(rolling(roll))), [4, 256, 514]);
});

Deno.test("a person who has strayed five cells north can only go on north, as far as eight", () => {
  assert.deepEqual(allowed(0, -4, 1, 1), [DOWN, UP]);
  assert.deepEqual(allowed(0, -5, 1, 1), [UP]);
  assert.deepEqual(allowed(0, -8, 1, 1), []);
});

Deno.test("nobody walks off the Game Boy's screen", () => {
  assert.deepEqual(allowed(0, 0, -4, -4), [DOWN, RIGHT]);
  assert.deepEqual(allowed(0, 0, 5, 0), [LEFT]);
  assert.deepEqual(allowed(0, 0, 0, 4), [UP]);
});

Deno.test("people on the next map wander near home, 32 ticks a step, the same for one seed", () => {
  const records = recordsOf(fieldFixture());
  const wander = (seed: number) => {
    const testGame = new TestGame(records, { warp: "TOWN:4,4", seed });
    const [person] = testGame.game.world.areaAt(2, -1)!.people;
    const cells = [];
    let walkingTicks = 0;
    for (let tick = 0; tick < 20_000 || person.pace > 0; tick++) {
      const stepping = person.pace > 0;
      testGame.hold(0);
      if (stepping) walkingTicks++;
      if (stepping && person.pace === 0) cells.push(`${person.cellX},${person.cellY}`);
    }
    assert.equal(walkingTicks, cells.length * 32);
    return cells;
  };
  const cells = wander(1);
  assert.deepEqual([...new Set(cells)].sort().join(" "), "0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1");
  assert.deepEqual(wander(1), cells);
  assert.notDeepEqual(wander(2), cells);
});
