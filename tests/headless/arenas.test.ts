import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { readPak, writePak } from "../../schema/pak-file.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";
import { battleTour, EVERY_SHOT, inspectArenas } from "../../headless/tour/arenas.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { op } from "../../headless/tour/mod.ts";
import { listViews } from "../../headless/tour/sweep.ts";
import { labelAt } from "../support/label.ts";

const graph = graphFor(DEMO);
await build([graph.stages.cook, graph.stages.guest]);
const [gen, game, render] = [demoGen(), await readGame(graph), await openRenderer()];
const show = battleTour(gen, game);
const everywhere = {
  maps: gen.maps,
  angles: EVERY_SHOT,
  rung: "psp",
  stride: 4,
  ask: "probe",
  show,
} as const;

Deno.test("in every shot, from every cell of the demo by turns, both fighters are in full view and within the budget", async () => {
  const views = await fromEveryCell(gen, game, render, everywhere);
  const { hidden, overBudget } = inspectArenas(views);
  assert.ok(views.length > 500);
  assert.deepEqual(listViews([...hidden, ...overBudget]), []);
});

Deno.test("one glyph of the interface over a fighter is noticed", async () => {
  const covered: typeof show = async (...args) =>
    (await show(...args)).map((tick) => ({
      ...tick,
      ops: [...Array.from(tick.ops), ...labelAt(320, 80, 0x80)],
    }));
  const plan = { ...everywhere, angles: EVERY_SHOT.slice(0, 1), stride: 40, show: covered };
  const views = await fromEveryCell(gen, game, render, plan);
  assert.equal(inspectArenas(views).hidden.length, views.length);
});

const picture = (number: number) => op("sprite", 0, number, 0, 0, 8, 0);

Deno.test("a picture is in memory while it is shown, and goes a second after", async () => {
  const ask = ["count"] as const;
  const rest = Array.from({ length: 60 }, () => ({ ops: [] }));
  const { frames } = await render(game.pak, [
    { ops: [], ask },
    { ops: picture(1), ask },
    { ops: op("hideSprites", 0, 1) },
    ...rest,
    { ops: [], ask },
  ]);
  const [before, during, after] = frames.map(({ residentBytes }) => residentBytes);
  assert.ok(during > before && during < before + 5000, `${during - before} bytes`);
  assert.equal(after, before);
});

Deno.test("a missing or damaged picture, or a figure with no arena, is an error and no crash", async () => {
  const cut = writePak(
    readPak(game.pak).map((section) =>
      section.kind === "album" ? { ...section, bytes: section.bytes.slice(0, 70) } : section
    ),
  );
  const mistakes = [[game.pak, picture(1000)], [game.pak, picture(-1)], [
    game.pak,
    op("actor", 0, 1, 0),
  ], [cut, picture(1)]] as const;
  for (const [pak, ops] of mistakes) {
    await assert.rejects(render(pak, [{ ops, ask: ["count"] }]), InputError);
  }
});
