import { join } from "node:path";
import type { Command as Parser } from "commander";
import { InputError } from "../../schema/input-error.ts";
import { distFolder, isInstalled } from "../files/build-folders.ts";
import { type Cartridge, DEMO, openRom } from "../cartridge.ts";
import { type Graph, graphFor } from "../graph.ts";
import { FolderFlag, InputFlag } from "./path-flags.ts";
import { shownPath } from "../root.ts";

/** The flags of every command that builds a game. */
export interface CartridgeFlags {
  readonly rom?: string;
  readonly out?: string;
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

/** A last line for a result that the user must fetch, when it lies in their hidden cache. */
export function outAdvice({ out }: CartridgeFlags): string {
  return isInstalled && out === undefined ? "\nTo build it somewhere handier, add --out DIR." : "";
}

/** The graph that the flags ask for. Says on stderr when that is the demo, or a dump was trimmed. */
export async function openGraph({ rom, out }: CartridgeFlags = {}): Promise<Graph> {
  if (rom === "") {
    throw new InputError("--rom is empty. Give it your dump's path, or leave it out.");
  }
  if (out === "") throw new InputError("--out is empty. Give it a folder, or leave it out.");
  const file = rom ?? Deno.env.get("VOXELMON_ROM");
  const cartridge: Cartridge = file ? await openRom(file) : DEMO;
  const notes = cartridge.id === "demo"
    ? ["No ROM given: using the demo cartridge. For Red or Blue, add --rom FILE."]
    : cartridge.notes;
  for (const note of notes) console.error(note);
  return graphFor(cartridge, out);
}
