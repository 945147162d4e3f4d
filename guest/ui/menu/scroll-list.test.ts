import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { playScript, recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { barInk, barPixels, GREEN, RED, YELLOW } from "./hp-bar.ts";
import { write } from "./write.ts";
import { chooseFromList, swapStacks } from "./scroll-list.ts";

const records = recordsOf(demoGen());

function listOf(count: number) {
  const testGame = new TestGame(records, { warp: "GULL_WALK:8,13" });
  const { game } = testGame;
  const chosen: (number | undefined)[] = [];
  const draw = (index: number, column: number, row: number) =>
    write(game.display.grid, column, row, `N${index}`);
  playScript(
    game,
    (function* () {
      chosen.push(yield* chooseFromList(game, { name: "test", count: () => count, draw }));
    })(),
  );
  return { testGame, chosen };
}

Deno.test("a list scrolls once the arrow is on its third line", () => {
  const { testGame, chosen } = listOf(9);
  testGame.play("press DOWN", "press DOWN", "press DOWN");
  assert.match(testGame.textRow(4), / N1/);
  assert.match(testGame.textRow(8), /▶N3/);
  testGame.play("press A");
  assert.deepEqual(chosen, [3]);
});

Deno.test("a held direction runs to CANCEL and stops there", () => {
  const { testGame, chosen } = listOf(9);
  testGame.play("hold DOWN 200");
  assert.match(testGame.textRow(8), /▶CANCEL/);
  testGame.play("press A");
  assert.deepEqual(chosen, [undefined]);
});

Deno.test("swapping two stacks of one item pours the first into the second, up to 99", () => {
  const stacks = [{ item: 1, count: 60 }, { item: 2, count: 1 }, { item: 1, count: 50 }];
  swapStacks(stacks, 0, 2);
  assert.deepEqual(stacks.map(({ count }) => count), [11, 1, 99]);
  stacks[2].count = 3;
  swapStacks(stacks, 0, 2);
  assert.deepEqual(stacks, [{ item: 2, count: 1 }, { item: 1, count: 14 }]);
});

Deno.test("an HP bar keeps a pixel while its owner stands, and changes colour at 27 and 10", () => {
  assert.deepEqual([0, 1, 350, 700].map((hp) => barPixels(hp, 700)), [0, 1, 24, 48]);
  assert.deepEqual([27, 26, 10, 9].map(barInk), [GREEN, YELLOW, YELLOW, RED]);
});
