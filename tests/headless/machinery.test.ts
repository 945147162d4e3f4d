/** Terrain that has two pictures: when the guest asks for the other, and where that shows. */

import assert from "node:assert/strict";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
import { op } from "../../headless/tour/mod.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";
import { decodeOps, TestGame } from "../support/test-game.ts";

const graph = graphFor(DEMO);
await build([graph.stages.cook, graph.stages.guest]);
const [game, render] = [await readGame(graph), await openRenderer()];

/** Each `alternate` op that a tape causes, and the ticks since the one before. */
function switchings(warp: string, ...lines: string[]): [on: number, ticks: number][] {
  const testGame = new TestGame(game.record, { warp, party: "GULLET:5" }, demoStory);
  testGame.play(...lines);
  const all = testGame.ops.flatMap((ops, tick) =>
    decodeOps(ops).filter(([name]) => name === "alternate").map(([, on]) => ({ on, tick }))
  );
  return all.map(({ on, tick }, index) => [on, tick - (all[index - 1]?.tick ?? tick)]);
}

/** How many pixels the op changes at a place. */
async function changedAt(warp: string): Promise<number> {
  const frames = await Promise.all([0, 1].map(async (on) => {
    const testGame = new TestGame(game.record, { warp });
    testGame.hold(0);
    const ticks = [{ ops: testGame.ops[0] }, {
      ops: op("alternate", on),
      ask: ["pixels" as const],
    }];
    return new Uint32Array((await render(game.pak, ticks)).frames[0].rgba!.slice().buffer);
  }));
  return frames[0].filter((pixel, at) => pixel !== frames[1][at]).length;
}

Deno.test("arrows turn twice in each step of a spin, and end as they were", () => {
  const turns = switchings("CHANDLERY_CELLAR:5,4", "walk DOWN 1", "wait 60");
  assert.deepEqual(turns, [[1, 0], [0, 8], [1, 8], [0, 8]]);
});

Deno.test("the monitor is on while the machine heals, and flashes four times to the tune", () => {
  const flashes = switchings("CHANDLERY:0,3", "talk Apothecary", "choose PLEASE");
  assert.deepEqual(flashes.map(([on]) => on), [1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
  assert.deepEqual(flashes.slice(2, -1).map(([, ticks]) => ticks), Array(7).fill(10));
});

Deno.test("the other picture shows on arrows and on a monitor, and nowhere else", async () => {
  assert.ok(await changedAt("CHANDLERY_CELLAR:5,6") > 1000);
  const monitor = await changedAt("CHANDLERY:0,3");
  assert.ok(monitor > 20 && monitor < 300, `${monitor} pixels`);
  assert.equal(await changedAt("KEEPERS_HOUSE_1F:3,6"), 0);
});
