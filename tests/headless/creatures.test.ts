import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
import { playLines } from "../../headless/tape/lines.ts";
import { readTape } from "../../headless/tape/parse.ts";
import { assertCreaturesSaveTheSame } from "../support/creatures/watch.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";

const records = recordsOf(demoGen());
const tape = await readTape(`${import.meta.dirname}/../../fixtures/tapes/demo/adventure.tape`);

for (const touchEncounters of [false, true]) {
  const way = touchEncounters ? "by touch" : "at random";
  Deno.test(`with battles ${way}, a follower and wildlife leave the demo's last save as it was`, () => {
    const boot = (set: string[]) =>
      new TestGame(records, { title: true, touchEncounters, set }, demoStory);
    const plain = boot([]);
    playLines(tape, plain);
    assert.ok(plain.game.scene.has("BOATS_HOME"));
    const seen = assertCreaturesSaveTheSame(boot, plain.buttons, plain.game.saves.toBytes());
    assert.ok(seen.follower > 0.5 && seen.wildlife > 0.2);
  });
}
