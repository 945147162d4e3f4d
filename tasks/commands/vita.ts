import {
  type CartridgeFlags,
  openGraph,
  outAdvice,
  playableFlags,
} from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";

export default {
  declare: playableFlags,
  async run(flags) {
    const { cartridge, out, stages: { vita } } = await openGraph(flags);
    const stages = await build([vita]);
    const vpk = vita.outputs.vpk.path;
    return {
      text: `Built ${shownPath(vpk)} (${cartridge.id}).\n` +
        "Copy it to the Vita, and install it with VitaShell." + outAdvice(flags),
      json: { cartridge: cartridge.id, out, vpk, stages },
    };
  },
} satisfies Command<CartridgeFlags>;
