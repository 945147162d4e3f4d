import { regionOf } from "../../schema/releases.ts";
import { readGame } from "../../tasks/headless.ts";
import { HOUR_TICKS, planSoak, SOAK_PARTIES } from "../console/soak.ts";
import { build } from "../../tasks/runner/build.ts";
import { bootInQuickJs } from "../../headless/tape/quickjs.ts";
import type { Benchmark } from "./benchmark.ts";

const HOURS = 16;

/** The consoles' soak, for far longer, of the guest alone under QuickJS as WebAssembly. */
export default (async (graph) => {
  await build([graph.stages.cook, graph.stages.guest]);
  const game = await readGame(graph);
  const soak = planSoak(
    game,
    { party: SOAK_PARTIES[regionOf(graph.cartridge.id)] },
    HOURS * HOUR_TICKS,
  );
  const warps = new Map(soak.warps.map((warp) => [warp.tick, warp]));
  using guest = await bootInQuickJs(game, soak.options);

  const heaps: number[] = [];
  soak.buttons.forEach((buttons, tick) => {
    const warp = warps.get(tick);
    if (warp) guest.warp(warp.map, warp.cellX, warp.cellY);
    guest.frame(buttons);
    if (tick !== soak.laps[heaps.length]) return;
    guest.vm.runGC();
    heaps.push(guest.vm.getMemoryUsage().mallocSize);
  });
  const half = heaps.length >> 1;
  return {
    hours: HOURS,
    laps: heaps.length,
    battles: soak.battles,
    leastHeapInFirstHalf: Math.min(...heaps.slice(0, half)),
    leastHeapInSecondHalf: Math.min(...heaps.slice(half)),
    mostHeap: Math.max(...heaps),
  };
}) satisfies Benchmark;
