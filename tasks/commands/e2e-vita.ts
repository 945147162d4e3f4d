import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cartridge-flags.ts";
import type { Command } from "../command.ts";
import { runChecks } from "../../tests/console/checks/run.ts";
import { guardOutputs } from "../runner/ownership.ts";
import { vitaChecks } from "../../tests/vita/checks/mod.ts";
import { openRig } from "../../tests/vita/rig.ts";

export default {
  declare: (parser) => cartridgeFlags(parser).argument("[checks...]", "run only these"),
  async run(flags, only) {
    const graph = await openGraph(flags);
    await guardOutputs([graph.stages.vita]);
    const rig = await openRig(graph);
    return await runChecks(rig, "e2e-vita", only, (album) => vitaChecks(rig, album));
  },
} satisfies Command<CartridgeFlags>;
