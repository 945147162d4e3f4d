import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { type Op, recordsOf, TestGame } from "../../tests/support/test-game.ts";

const records = recordsOf(demoGen());

function inCellar(cell: string, yaw = 0): TestGame {
  const testGame = new TestGame(records, {
    warp: `CHANDLERY_CELLAR:${cell}`,
    party: "NIPPER:15",
    yaw,
  });
  testGame.game.progress.badges = 0xff;
  return testGame;
}

/** Where each entity that showed a sprite began and ended. All of them must be gone. */
function flightsOf({ game }: TestGame, ops: Op[], sprite: string) {
  const id = game.data.id("sprite", sprite);
  const shown = ops.filter((op) => op[0] === "entity" && op[2] === id).map((op) => op[1]);
  return [...new Set(shown)].map((entity) => {
    const own = ops.filter((op) => /entity/i.test(op[0]) && op[1] === entity);
    assert.equal(own.at(-1)![0], "hideEntity");
    const moves = own.filter((op) => op[0] === "moveEntity").map((op) => op.slice(2, 4));
    return { from: moves[0], to: moves.at(-1)! };
  });
}

Deno.test("a tree that is cut splits across the view, whichever way that looks", () => {
  const ends = [0, 90].map((yaw) => {
    const testGame = inCellar("3,6", yaw);
    const halves = flightsOf(testGame, testGame.play("press LEFT", "perform CUT"), "CUT_TREE");
    assert.deepEqual(halves.map(({ from }) => from), [[32, 96], [32, 96]]);
    return halves.map(({ to }) => to);
  });
  assert.deepEqual(ends, [[[44, 96], [26, 96]], [[32, 108], [32, 90]]]);
});

Deno.test("a boulder raises dust on both sides of where it stops, which drifts back", () => {
  const testGame = inCellar("6,3");
  const ops = testGame.play("perform STRENGTH", "hold LEFT 40", "wait 40");
  const puffs = flightsOf(testGame, ops, "DUST");
  assert.deepEqual(puffs.map(({ from }) => from), [[60, 41], [60, 55], [68, 42], [68, 54]]);
  assert.deepEqual(puffs.map(({ to }) => to), [[65, 34], [65, 62], [73, 36], [73, 60]]);
});
