import { type CartridgeFlags, moddableFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { readJson } from "../files/json-file.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";

export default {
  declare: moddableFlags,
  async run(flags) {
    const { cartridge, out, stages: { cook, guest } } = await openGraph(flags);
    const stages = await build([cook, guest]);
    const pak = cook.outputs.pak.path;
    const pakBytes = (await Deno.stat(pak)).size;
    const report = await readJson(cook.outputs.report.path);
    const state = stages.some((stage) => stage.ran) ? "Cooked" : "Up to date:";
    return {
      text: `${state} ${shownPath(pak)} (${cartridge.id}, ${(pakBytes / 1e6).toFixed(2)} MB)`,
      json: { cartridge: cartridge.id, out, pak, pakBytes, report, stages },
    };
  },
} satisfies Command<CartridgeFlags>;
