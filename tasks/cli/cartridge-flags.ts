import { join } from "node:path";
import type { Command as Parser } from "commander";
import { InputError } from "../../schema/input-error.ts";
import { distFolder, isInstalled } from "../files/build-folders.ts";
import { type Cartridge, DEMO, openRom } from "../cartridge.ts";
import { type Graph, graphFor } from "../graph.ts";
import { readJson } from "../files/json-file.ts";
import { findMod, SHIPPED_MODS } from "../mod-folder.ts";
import { build } from "../runner/build.ts";
import { FolderFlag, InputFlag } from "./path-flags.ts";
import { shownPath } from "../root.ts";

/** The flags of every command that builds a game. */
export interface CartridgeFlags {
  readonly rom?: string;
  readonly out?: string;
  readonly mod?: readonly string[];
  readonly pak?: string;
}

export function cartridgeFlags(parser: Parser): Parser {
  const usual = shownPath(join(distFolder, "<cartridge>"));
  return parser
    .addOption(
      new InputFlag(
        "--rom <file>",
        "your dump, or a zip of it (default: $VOXELMON_ROM, else the demo)",
      ),
    )
    .addOption(new FolderFlag("--out <dir>", `where to build (default: ${usual})`));
}

/** The same, for a command that can take mods. */
export function moddableFlags(parser: Parser): Parser {
  const about = `a mod's folder or file, or ${SHIPPED_MODS.join(", ")}; may be repeated`;
  return cartridgeFlags(parser).addOption(
    new InputFlag("--mod <path>", about)
      .argParser((mod, before: string[] = []) => [...before, mod]),
  );
}

/** The same, for a command that can also play what a script cooked. */
export function playableFlags(parser: Parser): Parser {
  return moddableFlags(parser).addOption(
    new InputFlag("--pak <file>", "play this pak, which a script cooked").conflicts("mod"),
  );
}

/** A last line for a result that the user must fetch, when it lies in their hidden cache. */
export function outAdvice({ out }: CartridgeFlags): string {
  return isInstalled && out === undefined ? "\nTo build it somewhere handier, add --out DIR." : "";
}

/** The graph that the flags ask for. Any mods are applied at once, and their clashes told. */
export async function openGraph(flags: CartridgeFlags = {}): Promise<Graph> {
  const graph = await declareGraph(flags);
  if (graph.mods) await build([graph.mods.patch]);
  await tellClashes(graph);
  return graph;
}

/** Once the graph's patch is built. */
export async function tellClashes({ mods }: Graph): Promise<void> {
  const clashes = mods ? await readJson(mods.patch.outputs.clashes.path) as string[] : [];
  for (const clash of clashes) console.error(`Note: ${clash}`);
}

/** Builds nothing. Says on stderr when the cartridge is the demo, or a dump was trimmed. */
export async function declareGraph({ rom, out, mod = [], pak }: CartridgeFlags): Promise<Graph> {
  const mods = mod.map(findMod);
  if (pak === "") throw new InputError("--pak is empty. Give it a file, or leave it out.");
  if (rom === "") {
    throw new InputError("--rom is empty. Give it your dump's path, or leave it out.");
  }
  if (out === "") throw new InputError("--out is empty. Give it a folder, or leave it out.");
  const file = rom ?? Deno.env.get("VOXELMON_ROM");
  const cartridge: Cartridge = file ? await openRom(file) : DEMO;
  const notes = cartridge.id === "demo"
    ? ["No ROM given: using the demo cartridge. For your own, add --rom FILE."]
    : cartridge.notes;
  for (const note of notes) console.error(note);
  return graphFor(cartridge, out, { mods, pak });
}
