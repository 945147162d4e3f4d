import { Argument } from "commander";
import type { Benchmark } from "../../tests/bench/benchmark.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import { columns, type Command } from "../cli/command.ts";
import { InputFlag } from "../cli/path-flags.ts";
import { guardOutputs } from "../runner/ownership.ts";

const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  cook: () => import("../../tests/bench/cook.ts"),
  world: () => import("../../tests/bench/world.ts"),
  raster: () => import("../../tests/bench/raster.ts"),
  synth: () => import("../../tests/bench/synth.ts"),
  player: () => import("../../tests/bench/player.ts"),
  page: () => import("../../tests/bench/page.ts"),
  desktop: () => import("../../tests/bench/desktop.ts"),
  "psp-remote": () => import("../../tests/bench/psp-remote.ts"),
  "psp-clip": () => import("../../tests/bench/psp-clip.ts"),
  guest: () => import("../../tests/bench/guest.ts"),
  soak: () => import("../../tests/bench/soak.ts"),
  psp: () => import("../../tests/bench/psp.ts"),
  vita: () => import("../../tests/bench/vita.ts"),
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
