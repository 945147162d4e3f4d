import assert from "node:assert/strict";
import { playLines } from "../../tape/lines.ts";
import { runMonkey } from "../../tape/monkey.ts";
import { Playthrough, storyTape } from "./kanto.ts";

const PRESSES = 1_000_000;
const PRESSES_A_RUN = 10_000;

Deno.test("a million random buttons, from the story's saves, find no exception and no lock", async () => {
  const story = new Playthrough();
  playLines(await storyTape("squirtle"), story);
  const saves = [undefined, ...story.saves.values()];
  const [maps, states] = [new Set<number>(), new Set<string>()];
  let presses = 0;
  for (let seed = 0; presses < PRESSES; seed++) {
    const deck = new Playthrough({ saved: saves[seed % saves.length], seed });
    const report = runMonkey(deck, seed, PRESSES_A_RUN);
    presses += report.presses;
    report.maps.forEach((map) => maps.add(map));
    report.states.forEach((state) => states.add(state));
  }
  console.log(
    `${presses} presses, ${saves.length} starts, ${maps.size} maps: ${[...states].join(" ")}`,
  );
  for (const state of ["field", "text", "battle", "yesNo"]) assert.ok(states.has(state), state);
});
