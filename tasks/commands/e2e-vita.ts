import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { runChecks } from "../../tests/console/checks/run.ts";
import { guardOutputs } from "../runner/ownership.ts";
import { vitaChecks } from "../../tests/vita/checks/mod.ts";
import { openTestConsole } from "../../tests/vita/test-vita.ts";

export default {
  declare: (parser) => cartridgeFlags(parser).argument("[checks...]", "run only these"),
  async run(flags, only) {
    const graph = await openGraph(flags);
    await guardOutputs([graph.stages.vita]);
    const device = await openTestConsole(graph);
    return await runChecks(device, "e2e-vita", only, (reports) => vitaChecks(device, reports));
  },
} satisfies Command<CartridgeFlags>;
