import { Argument } from "commander";
import { InputError } from "../../schema/input-error.ts";
import type { Benchmark, Results } from "../../tests/bench/benchmark.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import { columns, type Command } from "../cli/command.ts";
import { InputFlag } from "../cli/path-flags.ts";
import { guardOutputs } from "../runner/ownership.ts";

const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  cook: () => import("../../tests/bench/cook.ts"),
  world: () => import("../../tests/bench/world.ts"),
  raster: () => import("../../tests/bench/raster.ts"),
  sim: () => import("../../tests/bench/sim.ts"),
  synth: () => import("../../tests/bench/synth.ts"),
  player: () => import("../../tests/bench/player.ts"),
  page: () => import("../../tests/bench/page.ts"),
  reload: () => import("../../tests/bench/reload.ts"),
  desktop: () => import("../../tests/bench/desktop.ts"),
  "psp-remote": () => import("../../tests/bench/psp-remote.ts"),
  "psp-clip": () => import("../../tests/bench/psp-clip.ts"),
  guest: () => import("../../tests/bench/guest.ts"),
  soak: () => import("../../tests/bench/soak.ts"),
  psp: () => import("../../tests/bench/psp.ts"),
  "psp-hardware": () => import("../../tests/bench/psp-hardware.ts"),
  vita: () => import("../../tests/bench/vita.ts"),
};

/** `psp` includes it, so it runs only when it is named. */
const PART_OF_ANOTHER = "psp-hardware";
const TAKE_TAPES = ["psp", "psp-hardware"];

const flattened = (results: Results, prefix = ""): string[][] =>
  Object.entries(results).flatMap(([name, value]) =>
    typeof value === "object"
      ? flattened(value, `${prefix}${name}.`)
      : [[prefix + name, `${value}`]]
  );

export default {
  declare: (parser) =>
    cartridgeFlags(parser)
      .addOption(
        new InputFlag("--log <file>", "with psp: read a console's figures.bin, and play nothing"),
      )
      .addOption(
        new InputFlag(
          "--beside <dir>",
          "also measure another version: its checkout for cook, its site for page",
        ),
      )
      .addArgument(new Argument("[name]", "what to measure").choices(Object.keys(BENCHMARKS)))
      .argument("[tapes...]", "with psp or psp-hardware: play only these of the speed tapes"),
  async run(flags, [only, ...tapes]) {
    if (tapes.length > 0 && !TAKE_TAPES.includes(only)) {
      throw new InputError(`Only ${TAKE_TAPES.join(" and ")} take tapes. Leave out ${tapes[0]}.`);
    }
    const graph = await openGraph(flags);
    await guardOutputs([graph.stages.cook, graph.stages.guest]);
    const results: Record<string, Results> = {};
    const all = Object.keys(BENCHMARKS).filter((name) => name !== PART_OF_ANOTHER);
    for (const name of only ? [only] : all) {
      results[name] = await (await BENCHMARKS[name]()).default(graph, { ...flags, tapes });
    }
    const rows = Object.entries(results).flatMap(([name, figures]) =>
      flattened(figures).map((row) => [name, ...row])
    );
    return { text: columns(rows), json: only ? results[only] : results };
  },
} satisfies Command<CartridgeFlags & { log?: string; beside?: string }>;
