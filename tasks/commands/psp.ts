import { dirname } from "node:path";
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
    const { cartridge, out, stages: { psp } } = await openGraph(flags);
    const stages = await build([psp]);
    const { eboot: { path: eboot }, pak: { path: pak } } = psp.outputs;
    return {
      text: `Built ${shownPath(eboot)} (${cartridge.id}).\n` +
        `Copy the folder ${shownPath(dirname(eboot))} into PSP/GAME/ on the Memory Stick.` +
        outAdvice(flags),
      json: { cartridge: cartridge.id, out, eboot, pak, stages },
    };
  },
} satisfies Command<CartridgeFlags>;
