import { InputError } from "../../schema/input-error.ts";
import { packOf } from "../../schema/releases.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { readGen } from "../files/gen-folder.ts";
import { fromRoot } from "../root.ts";
import { build } from "../runner/build.ts";
import { namesFile } from "./names/source.ts";

export default {
  declare: cartridgeFlags,
  async run(flags) {
    const { cartridge, stages: { gen } } = await openGraph(flags);
    if (cartridge.id === "demo") {
      throw new InputError("The names are a cartridge's: add --rom FILE.");
    }
    await build([gen]);
    const imported = await readGen(gen.outputs.gen.path);
    const { path, source } = await namesFile(imported, packOf(cartridge.id));
    await Deno.writeTextFile(fromRoot(path), source);
    return { text: `Wrote ${path}`, json: { path } };
  },
} satisfies Command<CartridgeFlags>;
