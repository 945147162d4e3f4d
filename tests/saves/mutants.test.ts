import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
import { recordsOf } from "../support/test-game.ts";
import { playMutants } from "../support/saves/mutants.ts";
import { lateGameSave } from "../support/saves/late-game.ts";

/** In town, in a shop, and deep in the grass. */
const PLACES = ["WICKHAVEN:10,9", "CHANDLERY:2,3", "GULL_WALK:10,15", "GULL_WALK:9,15"];

Deno.test("a mutated save is refused or played, and never crashes the guest", () => {
  const record = recordsOf(demoGen());
  const saves = PLACES.map((warp, seed) => lateGameSave(record, warp, seed));
  const { played, modes } = playMutants({ record, story: demoStory, saves, mutants: 400 });
  assert.ok(played > 300 && played < 400, `${played} of 400 loaded`);
  assert.deepEqual([...modes].sort(), ["battle", "field", "menu", "text"]);
});
