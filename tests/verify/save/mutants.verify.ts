import assert from "node:assert/strict";
import { playMutants } from "../../support/saves/mutants.ts";
import { lateGameSave } from "../../support/saves/late-game.ts";
import { cartridgeStory as story } from "../pack.ts";
import { gen, records as record } from "../field/comparison.ts";

const MUTANTS = 400;
/** Where a few steps meet a wild creature. */
const WILDS = ["ROUTE_1:14,26", "MT_MOON_1F:14,30", "VIRIDIAN_FOREST:27,42"];

Deno.test("mutated saves from the story's maps are refused or played, and never crash", () => {
  const scripted = gen.maps.filter(({ name, warps }) => story.has(name) && warps.length > 0)
    .map(({ name, warps: [{ cellX, cellY }] }) => `${name}:${cellX},${cellY}`);
  const saves = scripted.flatMap((place, index) => [place, WILDS[index % WILDS.length]])
    .map((place, seed) => lateGameSave(record, place, seed));
  const { played, modes } = playMutants({ record, story, saves, mutants: MUTANTS });
  assert.ok(played > MUTANTS / 4 && modes.has("battle"), `Only ${played} loaded, or none fought`);
  console.log(`${played} of ${MUTANTS} mutants played`);
});
