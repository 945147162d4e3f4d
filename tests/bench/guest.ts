import process from "node:process";
import { seededRng } from "../../guest/base/rng.ts";
import { BUTTONS } from "../../schema/host.ts";
import { readGen } from "../../tasks/files/gen-folder.ts";
import { build } from "../../tasks/runner/build.ts";
import { bootInQuickJs } from "../../headless/tape/quickjs.ts";
import { bootOptions } from "../../headless/tape/start.ts";
import { recordsOf } from "../support/test-game.ts";
import type { Benchmark } from "./benchmark.ts";

const RUNS = 2000;
const RUN_TICKS = 64;
const DIRECTIONS = [BUTTONS.UP, BUTTONS.DOWN, BUTTONS.LEFT, BUTTONS.RIGHT];

/** A random walk under QuickJS as WebAssembly, from the map with the most people around it. */
export default (async ({ cartridge, stages }) => {
  await build([stages.gen, stages.guest]);
  const record = recordsOf(await readGen(stages.gen.outputs.gen.path));
  const script = await Deno.readTextFile(stages.guest.outputs.script.path);
  const start = { warp: cartridge.id === "demo" ? undefined : "CERULEAN_CITY:19,18" };
  using guest = await bootInQuickJs({ script, record }, bootOptions(start, record));

  const rng = seededRng(0);
  const runs = Array.from({ length: RUNS }, () => DIRECTIONS[rng.byte() & 3]);
  const before = process.cpuUsage();
  const words = guest.vm.evalCode(`{
    let words = 0;
    for (const buttons of ${JSON.stringify(runs)}) {
      for (let tick = 0; tick < ${RUN_TICKS}; tick++) words += voxelmon.frame(buttons);
    }
    words;
  }`).toNumber();
  const { user, system } = process.cpuUsage(before);

  guest.vm.runGC();
  const perTick = (total: number) => Number((total / (RUNS * RUN_TICKS)).toFixed(1));
  return {
    quickJsTickMicros: perTick(user + system),
    wordsPerTick: perTick(words),
    heapBytes: guest.vm.getMemoryUsage().mallocSize,
    bundleBytes: script.length,
  };
}) satisfies Benchmark;
