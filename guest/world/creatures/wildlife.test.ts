import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import type { SeenCreature } from "../../../schema/observation.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { chiSquare, hunt, sealedRecords } from "../../../tests/support/creatures/odds.ts";
import { type Start, story, TestGame } from "../../../tests/support/test-game.ts";

const gen = demoGen();
const records = sealedRecords(gen);
const [table] = gen.encounters.maps;

function inGrass(start: Start, scripts = story([])) {
  return new TestGame(records, { warp: "GULL_WALK:12,8", party: "CINDERKIT:4", ...start }, scripts);
}

/** Those in sight at the end of each second. */
function sightings(testGame: TestGame, seconds: number): SeenCreature[] {
  return Array.from({ length: seconds }).flatMap(() => {
    testGame.hold(0, 60);
    return testGame.observation().wildlife;
  });
}

Deno.test("each of a map's lists is seen on its own ground, and nothing is unless it is asked for", () => {
  const testGame = inGrass({ wildlife: true });
  const { data, settings, world: { area } } = testGame.game;
  const seen = sightings(testGame, 300).map(({ species, level, x, y }) => ({
    creature: `${data.battleData.species(species).name} ${level}`,
    habitat: area.has(x, y, TRAITS.water) ? "water" : area.has(x, y, TRAITS.grass) && "grass",
  }));
  for (const habitat of ["grass", "water"] as const) {
    const list = table[habitat]!.slots.map(({ species, level }) => `${species} ${level}`);
    const found = seen.filter((one) => one.habitat === habitat);
    assert.ok(found.length > 0 && found.every(({ creature }) => list.includes(creature)), habitat);
  }
  assert.ok(seen.every(({ habitat }) => habitat));
  settings.wildlife = false;
  assert.deepEqual(sightings(testGame, 2), []);
});

Deno.test("a Repel keeps away those that it would keep from attacking", () => {
  const testGame = inGrass({ wildlife: true });
  assert.ok(sightings(testGame, 60).some(({ level }) => level < 4));
  testGame.game.progress.repelSteps = 100;
  assert.equal(Math.min(...sightings(testGame, 60).map(({ level }) => level)), 4);
});

Deno.test("by touch, the battle is with the creature that was seen, which is then gone", () => {
  const testGame = inGrass({ touchEncounters: true });
  const { creatures: { wildlife }, field } = testGame.game;
  testGame.play("prowl RIGHT");
  const { species, level, targetX, targetY } = wildlife.met!;
  assert.deepEqual(field.battle!.opponent, { ...field.battle!.opponent, species, level });
  testGame.play("fight opening");
  assert.equal(wildlife.at(targetX, targetY), undefined);
});

Deno.test("by touch, no step starts a battle by itself, but a Repel still wears off", () => {
  const testGame = inGrass({ touchEncounters: true });
  const { creatures: { wildlife }, field, progress } = testGame.game;
  progress.repelSteps = 20;
  for (let step = 0; step < 300; step++) {
    testGame.play(`walk ${testGame.status().x === 12 ? "RIGHT" : "LEFT"} 1`);
    assert.ok(!field.battle || wildlife.met);
    testGame.play("read");
  }
  assert.equal(progress.repelSteps, 0);
});

Deno.test("by touch, nothing attacks one who stands still, has no party or is in a calm place", () => {
  const idle = inGrass({ touchEncounters: true });
  assert.ok(sightings(idle, 120).length > 0 && idle.status().mode === "field");
  const calm = story([["GULL_WALK", { isCalm: () => true }]]);
  for (const safe of [inGrass({ party: undefined }), inGrass({}, calm)]) {
    safe.game.settings.touchEncounters = true;
    for (let lap = 0; lap < 100; lap++) safe.hold(lap & 1 ? BUTTONS.LEFT : BUTTONS.RIGHT, 64);
    assert.equal(safe.status().mode, "field");
  }
});

Deno.test("10,000 meetings by touch fit the table's odds, and not odds that are a little out", () => {
  const { tally } = hunt(records, { map: table.map, habitat: "grass", party: "GLOWL:4" }, 10_000);
  const { slotChances } = gen.encounters;
  const { value, limit } = chiSquare(tally, table.grass!.slots, slotChances);
  assert.ok(value < limit, `χ² is ${value}, over ${limit}`);
  const bent = slotChances.with(0, slotChances[0] - 3).with(9, slotChances[9] + 3);
  assert.ok(chiSquare(tally, table.grass!.slots, bent).value > limit);
});

Deno.test("afloat, what is touched in the water is of the water's list", () => {
  const { tally } = hunt(records, { map: table.map, habitat: "water", party: "GLOWL:4" }, 300);
  const { value, limit } = chiSquare(tally, table.water!.slots, gen.encounters.slotChances);
  assert.ok(value < limit, `χ² is ${value}, over ${limit}`);
});
