import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../schema/input-error.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import type { Graph } from "../graph.ts";
import { reserveInput } from "../files/output-file.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";
import { exists } from "../runner/missing.ts";
import type { Stage } from "../runner/stage.ts";

interface UserScript {
  targets?(graph: Graph): Stage[] | Promise<Stage[]>;
}

export default {
  declare: (parser) =>
    cartridgeFlags(parser).argument("<file>", "a module that exports targets(graph)"),
  async run(flags, [file]) {
    if (!await exists(file)) throw new InputError(`There is no script at ${file}.`);
    reserveInput("the script", file);
    const { targets }: UserScript = await import(pathToFileURL(resolve(file)).href);
    if (typeof targets !== "function") {
      throw new InputError(`${file} must export targets(graph), which returns stages to build.`);
    }
    const wanted = await targets(await openGraph(flags));
    const stages = await build(wanted);
    const outputs = wanted.flatMap((stage) => Object.values(stage.outputs).map(({ path }) => path));
    return { text: outputs.map((path) => shownPath(path)).join("\n"), json: { outputs, stages } };
  },
} satisfies Command<CartridgeFlags>;
