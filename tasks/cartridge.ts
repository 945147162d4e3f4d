import { resolve } from "node:path";
import { checkSize, refusal, takeRom } from "../importer/intake/mod.ts";
import { InputError } from "../schema/input-error.ts";
import type { DumpId } from "../schema/releases.ts";
import { unlessMissing } from "./runner/missing.ts";

/** A dump that has been identified. */
export interface RomCartridge {
  readonly id: DumpId;
  /** The user's file, which may be a zip. */
  readonly path: string;
  /** The clean image. */
  readonly rom: Uint8Array;
  /** What was unpacked or trimmed to get it. */
  readonly notes: readonly string[];
}

/** What a game is built from. */
export type Cartridge = RomCartridge | { readonly id: "demo" };

export const DEMO: Cartridge = { id: "demo" };

/** Reads and identifies a ROM file. Writes nothing, so a refusal leaves no trace. */
export async function openRom(file: string): Promise<RomCartridge> {
  try {
    const { version, rom, notes } = takeRom(await readRomFile(file));
    return { id: version, path: resolve(file), rom, notes };
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${file}: ${error.message}`);
    if (error instanceof Deno.errors.PermissionDenied) {
      throw new InputError(`${file}: You are not allowed to read this file.`);
    }
    throw error;
  }
}

async function readRomFile(file: string): Promise<Uint8Array> {
  const info = await unlessMissing(Deno.stat(file));
  if (!info) throw refusal("There is no such file.");
  if (info.isDirectory) throw refusal("This is a folder.");
  if (!info.isFile) throw refusal("This is a device or a pipe, not a file.");
  checkSize(info.size);
  return Deno.readFile(file);
}
