import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { PAN_STEPS, VIDEO_SOURCES } from "../../../schema/video.ts";
import { type Op, recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(demoGen());
const only = (name: Op[0], ops: Op[]) =>
  ops.filter((op) => op[0] === name).map((op) => op.slice(1));

function atThePc(): TestGame {
  const testGame = new TestGame(records, { warp: "KEEPERS_HOUSE_2F:0,3" });
  testGame.play("press UP", "press A");
  return testGame;
}

Deno.test("A zooms in and round again, and the pad pans only once it has", () => {
  const testGame = atThePc();
  testGame.play("choose DESKTOP");
  const view = (...lines: string[]) => only("videoView", testGame.play(...lines)).at(-1);
  assert.deepEqual(view("hold LEFT 9", "wait 1", "press A"), [1, PAN_STEPS / 2, PAN_STEPS / 2]);
  assert.deepEqual(view("press A", "hold LEFT 200", "hold DOWN 200"), [2, 0, PAN_STEPS]);
  assert.deepEqual(view("press A"), [0, 0, PAN_STEPS]);
});

Deno.test("SELECT turns to the clips, and the music rests while one plays", () => {
  const testGame = atThePc();
  const ops = testGame.play("choose DESKTOP", "press SELECT", "press UP", "press A", "press START");
  const { live, list, clip } = VIDEO_SOURCES;
  assert.deepEqual(only("videoOpen", ops).map(([source]) => source), [live, list, clip]);
  assert.deepEqual([only("videoStep", ops), only("pauseMusic", ops)], [[[-1]], [[1], [0]]]);
  assert.equal(only("videoClose", ops).length, 1);
  assert.equal(testGame.status().menu?.name, "itemPc");
});

Deno.test("the window leaves the save as it would have been", () => {
  const [used, unused] = [atThePc(), atThePc()];
  used.play("choose DESKTOP", "press A", "hold UP 30", "press SELECT", "press A", "press B");
  used.play("press B", "choose SHUT");
  unused.play("choose SHUT");
  unused.hold(0, used.ops.length - unused.ops.length);
  assert.deepEqual(used.game.saves.toBytes(), unused.game.saves.toBytes());
  assert.equal(used.status().mode, "field");
});
