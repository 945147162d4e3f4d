import assert from "node:assert/strict";
import { cartridgeStory } from "../../../guest/story/mod.ts";
import { playMutants } from "../../save/mutants.ts";
import { makeVeteran } from "../../save/veteran.ts";
import { Trial } from "../../tape/trial.ts";
import { gen, records as record } from "../field/twins.ts";

const MUTANTS = 400;

Deno.test("mutated saves from the story's maps are refused or played, and never crash", () => {
  const saves = gen.maps
    .filter(({ name, warps }) => cartridgeStory.has(name) && warps.length > 0)
    .map(({ id, name, warps: [{ cellX, cellY }] }) => {
      const { game } = new Trial(record, { warp: `${name}:${cellX},${cellY}` });
      makeVeteran(game, id);
      return game.saves.toBytes();
    });
  const played = playMutants({
    record,
    story: cartridgeStory,
    saves,
    mutants: MUTANTS,
    presses: 150,
  });
  assert.ok(played > MUTANTS / 4, `Only ${played} loaded`);
  console.log(`${played} of ${MUTANTS} mutants played`);
});
