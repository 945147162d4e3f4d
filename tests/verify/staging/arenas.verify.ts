import assert from "node:assert/strict";
import { readGen } from "../../../tasks/files/gen-folder.ts";
import {
  battleTour,
  EVERY_SHOT,
  hostsBattles,
  inspectArenas,
} from "../../../headless/tour/arenas.ts";
import { fromEveryCell } from "../../../headless/tour/every-cell.ts";
import { listViews } from "../../../headless/tour/sweep.ts";
import { openRenderer, readGame } from "../../../tasks/headless.ts";
import { cooked, graph } from "../reference.ts";

// `./run arenas` takes every cell, which is minutes of work.
Deno.test("from a sample of cells, both fighters are in full view and within the budget", async () => {
  await cooked();
  const [gen, game] = [await readGen(graph.stages.gen.outputs.gen.path), await readGame(graph)];
  const views = await fromEveryCell(gen, game, await openRenderer(), {
    maps: gen.maps.filter((map) => hostsBattles(gen, map)),
    ...{ angles: EVERY_SHOT, rung: "psp", ask: "probe", stride: 47, show: battleTour(gen, game) },
  });
  const { hidden, overBudget } = inspectArenas(views);
  assert.ok(views.length > 5000, `${views.length} views`);
  assert.deepEqual(listViews([...hidden, ...overBudget]), []);
});
