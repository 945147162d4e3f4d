import { cpus } from "node:os";
import { PITCHES } from "../../schema/view.ts";
import { readGen } from "../../tasks/files/gen-folder.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { viewpoints } from "../../headless/shots/viewpoints.ts";
import { simInput, type TraceTick } from "../../headless/sim/trace.ts";
import { budgetOf } from "../../headless/tour/budget.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { tour } from "../../headless/tour/mod.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

const REPEATS = 300;

/**
 * The native sim's CPU time for an outdoor frame of the `psp` rung, hash included: the mean over the
 * middle of every outdoor map at every pitch, and the view with the most triangles.
 */
export default (async (graph) => {
  await build([graph.stages.cook, graph.stages.guest]);
  const [gen, game] = [await readGen(graph.stages.gen.outputs.gen.path), await readGame(graph)];
  const render = await openRenderer();
  await using scratch = await scratchFolder();

  const cpuSeconds = async (ticks: readonly TraceTick[]) => {
    await Deno.writeFile(scratch.at("input"), ReadableStream.from(simInput(game.pak, ticks)));
    const sim = graph.stages.sim.outputs.binary.path;
    const shell = ["sh", "-c", 'exec "$0" < "$1" > /dev/null', sim, scratch.at("input")];
    return (await measure(shell)).cpuSeconds;
  };
  const frameMs = async (ticks: readonly TraceTick[]) => {
    const starting = await cpuSeconds(ticks.map(({ ops }) => ({ ops })));
    const frames = ticks.filter(({ ask }) => ask).length;
    return Number(((await cpuSeconds(ticks) - starting) * 1000 / frames).toFixed(2));
  };

  const maps = gen.maps.filter(({ outside }) => outside);
  const middles = await Promise.all(maps.map((map) => {
    const [cell] = viewpoints(gen, map, false);
    return tour(game, map, PITCHES.map((pitch) => ({ ...cell, pitch })), ["hash"], { rung: "psp" });
  }));
  const { worst } = budgetOf(
    await fromEveryCell(gen, game, render, { maps, pitches: PITCHES, rung: "psp", ask: "count" }),
  );
  const map = maps.find(({ name }) => name === worst.map)!;
  const busiest = await tour(game, map, Array(REPEATS).fill(worst), ["hash"], { rung: "psp" });

  return {
    cpu: cpus()[0].model,
    meanFrameMs: await frameMs(middles.flat()),
    busiestFrameMs: await frameMs(busiest),
    busiestTriangles: worst.triangles,
  };
}) satisfies Benchmark;
