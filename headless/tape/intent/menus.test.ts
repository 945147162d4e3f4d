import assert from "node:assert/strict";
import { itemFixture } from "../../../fixtures/item-fixture.ts";
import { teach } from "../../../guest/rules/party/moves.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(itemFixture());

function equipped(warp: string, bag: string, ...moves: string[]): TestGame {
  const testGame = new TestGame(records, { warp, party: "GULLET:30,SPRIGLET:30", bag });
  const { data, progress } = testGame.game;
  progress.badges = 0xff;
  moves.forEach((move, slot) =>
    teach(data.battleData, progress.party[1], slot, data.id("move", move))
  );
  return testGame;
}

Deno.test("teach, use and toss work the bag, and say what is missing", () => {
  const testGame = equipped("WICKHAVEN:10,6", "TM_CUT:1,LEAF_STONE:1,PP_UP:7,BICYCLE:1");
  testGame.play("teach TM_CUT SPRIGLET", "expect knows CUT", "expect not item TM_CUT");
  testGame.play("use LEAF_STONE SPRIGLET", "expect party GLOWL");
  testGame.play("toss PP_UP", "expect not item PP_UP", "toss PP_UP", "expect mode field");
  assert.throws(() => testGame.play("use PP_UP"), /The bag has no PP_UP/);
  assert.throws(() => testGame.play("toss BICYCLE"), /too important/);
  assert.throws(
    () => testGame.play("teach HM_SURF GULLET"),
    /GULLET can learn nothing from HM_SURF/,
  );
  assert.throws(() => testGame.play("perform SURF"), /Nobody in the party knows SURF/);
});

Deno.test("goto cuts and surfs only when the party can", () => {
  for (const [move, cell] of [["CUT", "9 6"], ["SURF", "12 11"]]) {
    const line = `goto WICKHAVEN ${cell}`;
    assert.throws(() => equipped("WICKHAVEN:10,6", "PP_UP:1").play(line), /There is no way/);
    equipped("WICKHAVEN:10,6", "PP_UP:1", move).play(line, `expect at WICKHAVEN ${cell}`);
  }
});

Deno.test("push rolls a boulder, or says that it cannot", () => {
  const testGame = equipped("WICKHAVEN:10,8", "PP_UP:1", "STRENGTH");
  assert.throws(
    () => testGame.play("push 8 8 12 11"),
    /No boulder can be rolled from 8 8 to 12 11/,
  );
  testGame.play("push 8 8 11 8");
  assert.ok(testGame.observation().people.some(({ x, y }) => x === 11 && y === 8));
});

Deno.test("heal finds the nurse, and buy the clerk", () => {
  const testGame = equipped("WICKHAVEN:10,6", "PP_UP:1");
  testGame.game.progress.party[0].hp = 1;
  assert.throws(() => testGame.play("buy POTION"), /Nobody sells POTION at WICKHAVEN/);
  testGame.play(
    "heal",
    "expect not hurt",
    "buy POTION 2",
    "expect item POTION 2",
    "expect mode field",
  );
});
