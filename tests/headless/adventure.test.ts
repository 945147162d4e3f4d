import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
import { story } from "../../guest/script/mod.ts";
import { playLines } from "../../headless/tape/lines.ts";
import { runMonkey } from "../support/monkey.ts";
import { readTape } from "../../headless/tape/parse.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";

const records = recordsOf(demoGen());
const tape = await readTape(`${import.meta.dirname}/../../fixtures/tapes/demo/adventure.tape`);

function playAdventure(seed: number): TestGame {
  const testGame = new TestGame(records, { title: true, seed }, demoStory);
  playLines(tape, testGame);
  return testGame;
}

Deno.test("the demo's tape plays from the title to the ending, whatever the dice", () => {
  for (let seed = 0; seed < 3; seed++) {
    const { game: { scene }, marks } = playAdventure(seed);
    assert.ok(scene.has("BOATS_HOME"));
    assert.equal(marks.at(-1)?.name, "the-end");
  }
});

Deno.test("a monkey finds no exception and no lock, from the title or any save of the adventure", () => {
  const saves = [undefined, ...playAdventure(0).saves.values()];
  const states = saves.flatMap((saved, seed) => {
    const testGame = new TestGame(records, { saved, title: !saved, seed }, demoStory);
    return [...runMonkey(testGame, seed, 4000).states];
  });
  for (const state of ["title", "text", "start", "battle"]) {
    assert.ok(states.includes(state), state);
  }
});

Deno.test("the monkey reports a scene that never ends, and a room with no door", () => {
  const forever = story([["WICKHAVEN", {
    *watch(scene) {
      while (true) yield* scene.say("WickhavenSign");
    },
  }]]);
  assert.throws(
    () => runMonkey(new TestGame(records, {}, forever), 1, 1),
    /seed 1, .*No way out of/,
  );
  const adrift = new TestGame(records, { warp: "WICKHAVEN:22,14" });
  assert.throws(() => runMonkey(adrift, 2, 1), /at WICKHAVEN 22 14.*No way off the map/);
});
