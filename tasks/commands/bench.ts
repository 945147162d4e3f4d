import { Argument } from "commander";
import type { Benchmark } from "../bench/benchmark.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cartridge-flags.ts";
import { columns, type Command } from "../command.ts";
import { InputFlag } from "../path-flags.ts";
import { guardOutputs } from "../runner/ownership.ts";

const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  cook: () => import("../bench/cook.ts"),
  world: () => import("../bench/world.ts"),
  raster: () => import("../bench/raster.ts"),
  synth: () => import("../bench/synth.ts"),
  player: () => import("../bench/player.ts"),
  page: () => import("../bench/page.ts"),
  desktop: () => import("../bench/desktop.ts"),
  "psp-remote": () => import("../bench/psp-remote.ts"),
  "psp-clip": () => import("../bench/psp-clip.ts"),
  guest: () => import("../bench/guest.ts"),
  soak: () => import("../bench/soak.ts"),
  psp: () => import("../bench/psp.ts"),
  vita: () => import("../bench/vita.ts"),
};

export default {
  declare: (parser) =>
    cartridgeFlags(parser)
      .addOption(
        new InputFlag("--log <file>", "with psp: read a console's figures.bin, and play nothing"),
      )
      .addArgument(new Argument("[name]", "what to measure").choices(Object.keys(BENCHMARKS))),
  async run(flags, [only]) {
    const graph = await openGraph(flags);
    await guardOutputs([graph.stages.cook, graph.stages.guest]);
    const results: Record<string, Record<string, number | string>> = {};
    for (const name of only ? [only] : Object.keys(BENCHMARKS)) {
      results[name] = await (await BENCHMARKS[name]()).default(graph, flags);
    }
    const rows = Object.entries(results).flatMap(([name, figures]) => {
      return Object.entries(figures).map(([figure, value]) => [name, figure, String(value)]);
    });
    return { text: columns(rows), json: only ? results[only] : results };
  },
} satisfies Command<CartridgeFlags & { log?: string }>;
