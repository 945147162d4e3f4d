import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BALLS } from "../../../guest/rules/battle/items/ball.ts";
import * as engine from "../../../guest/rules/battle/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { GAME_IDS, RELEASES } from "../../../schema/releases.ts";
import { gameDataOf } from "../../support/battle/game-data.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { rom, version } from "../reference.ts";
import { cornerScenario, DEPARTURES } from "./corners.ts";
import { BattleComparison, type Engine } from "./comparison.ts";

const BATTLES = 2000;
/** The games share most rules, so each gets battles of its own. */
const FIRST_SEED = GAME_IDS.indexOf(RELEASES[version].game) * BATTLES;
const gen = importRom(rom);

function differences(comparison: BattleComparison, rules: Engine, battles: number): string[] {
  return Array.from(
    { length: battles },
    (_, index) => comparison.play(FIRST_SEED + index, rules) ?? [],
  ).flat();
}

Deno.test(`${BATTLES} battles go as they do on the cartridge, with every move, class and ball`, () => {
  using comparison = new BattleComparison(rom, version, gen);
  const found = differences(comparison, engine, BATTLES);
  assert.equal(
    found.length,
    0,
    `${found.length} differ. The first:\n${found.slice(0, 3).join("\n")}`,
  );

  const trainers = gen.trainers.filter(({ parties }) => parties.length > 0);
  const wanted = [
    ...gen.moves.flatMap(({ id }) => [`Player move ${id}`, `Enemy move ${id}`]),
    ...trainers.map(({ id }) => `class ${id}`),
    ...trainers.filter(({ ai }) => ai.routine !== "GenericAI").map(({ id }) => `tactic ${id}`),
    ...gen.items.filter(({ name }) => BALLS[name]).map(({ id }) => `ball ${id}`),
    ...["won", "lost", "ran", "caught", "escaped", "fled"].map((outcome) => `outcome ${outcome}`),
    ...["shift", "mimic", "forget", "abandon", "evolve", "useNext"].map((kind) =>
      `request ${kind}`
    ),
  ];
  assert.deepEqual(wanted.filter((goal) => !comparison.reached.has(goal)), []);
  console.log(
    `${comparison.choices} choices; ${comparison.finished} battles played to the end; departures:`,
    comparison.departures,
  );
});

Deno.test("where the cartridge would hang, it agrees with us once it is spared that", () => {
  using comparison = new BattleComparison(rom, version, gen);
  const { battleData } = gameDataOf(gen);
  for (const departure of DEPARTURES) {
    for (let seed = 0; seed < 10; seed++) {
      assert.equal(comparison.play(seed, engine, cornerScenario(battleData, departure)), undefined);
    }
    assert.ok(comparison.departures.has(departure), `No battle came to ${departure}`);
  }
});

Deno.test("an off-by-one planted in the damage formula is found", async () => {
  await using scratch = await scratchFolder();
  for (const folder of ["guest", "schema"]) {
    await cp(fileURLToPath(new URL(`../../../${folder}`, import.meta.url)), scratch.at(folder), {
      recursive: true,
    });
  }
  const file = scratch.at("guest/rules/battle/damage.ts");
  const source = await Deno.readTextFile(file);
  const planted = source.replace("force / 50 | 0) + 2", "force / 50 | 0) + 3");
  assert.notEqual(planted, source, "The formula has changed: plant the fault anew");
  await Deno.writeTextFile(file, planted);
  const faulty: Engine = await import(pathToFileURL(scratch.at("guest/rules/battle/mod.ts")).href);

  using comparison = new BattleComparison(rom, version, gen);
  const found = differences(comparison, faulty, 20);
  assert.ok(found.length >= 10, `Only ${found.length} of 20 battles showed it`);
  console.log(`${found.length} of 20 battles show it`);
});
