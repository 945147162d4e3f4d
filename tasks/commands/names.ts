import { InputError } from "../../schema/input-error.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { readGen } from "../files/gen-folder.ts";
import { fromRoot } from "../root.ts";
import { build } from "../runner/build.ts";
import { NAMES_PATH, namesSource } from "./names/source.ts";

export default {
  declare: cartridgeFlags,
  async run(flags) {
    const { cartridge, stages: { gen } } = await openGraph(flags);
    if (cartridge.id === "demo") {
      throw new InputError("The names are Red's and Blue's: add --rom FILE.");
    }
    await build([gen]);
    await Deno.writeTextFile(
      fromRoot(NAMES_PATH),
      namesSource(await readGen(gen.outputs.gen.path)),
    );
    return { text: `Wrote ${NAMES_PATH}`, json: { path: NAMES_PATH } };
  },
} satisfies Command<CartridgeFlags>;
