import assert from "node:assert/strict";
import { DEFAULT_PITCH, type RungName } from "../../schema/view.ts";
import { readGen } from "../../tasks/files/gen-folder.ts";
import { readJson } from "../../tasks/files/json-file.ts";
import { budgetOf, everyAngleOn, PSP_TRIANGLES, vitaBudgetOf } from "../../headless/tour/budget.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { mapSeams } from "../support/map-seams.ts";
import { crowdedTour } from "../../headless/tour/creatures.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import type { Angles } from "../../headless/tour/mod.ts";
import { listViews, sweep } from "../../headless/tour/sweep.ts";
import { cooked, graph } from "./reference.ts";

await cooked();
const [gen, game] = [await readGen(graph.stages.gen.outputs.gen.path), await readGame(graph)];
const render = await openRenderer();
const probe = (angles: Angles, stride: number) =>
  fromEveryCell(gen, game, render, {
    ...angles,
    maps: gen.maps,
    rung: "psp",
    ask: "probe",
    stride,
  });

Deno.test("every tile is terrain or part of a thing", async () => {
  const report = await readJson(graph.stages.cook.outputs.report.path);
  assert.partialDeepStrictEqual(report, { maps: gen.maps.length });
  assert.deepEqual((report as { unclassified: unknown }).unclassified, []);
});

const countsOn = (rung: RungName, stride: number) =>
  fromEveryCell(gen, game, render, {
    maps: gen.maps,
    ...everyAngleOn(rung),
    time: "night",
    weather: "rain",
    ask: "count",
    show: crowdedTour(gen, game),
    stride,
  });

// `./run budget` takes every cell at each angle.
Deno.test("from a sample of cells at night in the rain, no camera, turn or zoom passes the PSP's budget", async () => {
  const { worst } = budgetOf(await countsOn("psp", 151));
  assert.ok(worst.triangles <= PSP_TRIANGLES, JSON.stringify(worst));
});

Deno.test("nor does any pass the Vita's", async () => {
  const gpu = vitaBudgetOf(await countsOn("vita", 401));
  assert.ok(gpu.triangles <= gpu.budget, JSON.stringify(gpu));
});

// `./run sweep` takes every cell, which is minutes of work at each angle.
Deno.test("from a sample of cells, no camera or turn shows a hole or an inside, or hides the player", async () => {
  const { cameras, pitches, yaws } = everyAngleOn("psp");
  const { holes, insides, hidden } = sweep([
    ...await probe({ pitches: [DEFAULT_PITCH] }, 5),
    ...await probe({ cameras, pitches, yaws }, 101),
  ]);
  assert.deepEqual(listViews(holes), []);
  assert.deepEqual(listViews(insides), []);
  assert.deepEqual(listViews(hidden), []);
});

Deno.test("nothing in the picture changes as the player crosses from map to map", async () => {
  const all = await mapSeams(gen, game.pak, render);
  assert.ok(all.length > 300, `${all.length} seams`);
  assert.deepEqual(all.filter(({ changed }) => changed > 0.002), []);
});
