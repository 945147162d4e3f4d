import assert from "node:assert/strict";
import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { playScript, recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { ownQuestion } from "./menu-text.ts";

const records = recordsOf(fieldFixture());

/** Faces the sign and plays the one tick on which A opens it. */
function atSign(): TestGame {
  const testGame = new TestGame(records, { warp: "TOWN:6,4" });
  testGame.play("hold A 1");
  return testGame;
}

Deno.test("the box stays empty for 20 ticks, then shows a letter every 3", () => {
  const testGame = atSign();
  const shown = ["wait 19", "wait 1", "wait 2", "wait 1"].map((line) => {
    testGame.play(line);
    return testGame.talk[0];
  });
  assert.deepEqual(shown, [undefined, "O", "O", "On"]);
  assert.equal(testGame.status().mode, "text");
});

Deno.test("holding a button shows a letter every tick, but does not turn the page", () => {
  const testGame = atSign();
  testGame.play("hold B 25");
  assert.deepEqual(testGame.talk, ["One", "two"]);
  testGame.play("hold B 500");
  assert.equal(testGame.talk[0], "One");
});

Deno.test("an arrow shows while the box waits, and nothing is sent meanwhile", () => {
  const testGame = atSign();
  testGame.play("wait 50");
  assert.deepEqual(testGame.talk, ["One", "two", "▼"]);
  assert.ok(testGame.status().waiting);
  assert.deepEqual(testGame.play("wait 100"), []);
});

Deno.test("a text scrolls up, turns its page, and closes when A is let go", () => {
  const testGame = atSign();
  testGame.play("wait 60", "hold A 1");
  assert.deepEqual(testGame.talk, ["One", "two"]);
  testGame.play("wait 24");
  assert.deepEqual(testGame.talk, ["two", "three"]);
  testGame.play("wait 10", "press B");
  assert.deepEqual(testGame.talk, []);
  testGame.play("wait 100", "hold A 50");
  assert.deepEqual(testGame.talk, ["four"]);
  testGame.play("wait 1");
  assert.equal(testGame.status().mode, "field");
  assert.equal(testGame.screen, "");
});

Deno.test("someone behind a counter turns to the player, and answers by name", () => {
  const testGame = new TestGame(records, { warp: "SHOP:1,2" });
  testGame.play("press UP", "press A", "wait 100");
  assert.deepEqual(testGame.talk, ["Hi, KIT!"]);
  assert.equal(testGame.game.world.area.people[0].billboard.facing, 0);
});

Deno.test("A opens nothing where nobody is, nor where somebody is hidden", () => {
  for (const warp of ["TOWN:4,4", "TOWN:7,6"]) {
    const testGame = new TestGame(records, { warp });
    testGame.play("press A");
    assert.equal(testGame.status().mode, "field");
  }
});

Deno.test("a menu's prompt that is longer than the box is read to its end", () => {
  const testGame = new TestGame(records, { warp: "TOWN:6,4" });
  let linesBeside: string[] = [];
  playScript(
    testGame.game,
    (function* () {
      yield* testGame.game.textBox.present(ownQuestion("One", "two", "three"));
      linesBeside = testGame.talk;
    })(),
  );
  testGame.play("wait 60");
  assert.deepEqual([testGame.talk, linesBeside], [["One", "two", "▼"], []]);
  testGame.play("press A", "wait 60");
  assert.deepEqual(linesBeside, ["two", "three"]);
});
