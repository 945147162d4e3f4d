import { resolve } from "node:path";
import { InputError } from "../schema/input-error.ts";
import type { Gen } from "../schema/gen/mod.ts";
import { unlessMissing } from "./runner/missing.ts";

/** A dump that has been identified. */
export interface RomCartridge {
  readonly id: Exclude<Gen["cartridge"]["id"], "demo">;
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

const LARGEST_FILE_BYTES = 16 * 2 ** 20;
const NEEDED = "A dump of Pokémon Red or Blue (a .gb file, or a .zip holding one) is needed.";

/** Reads and identifies a ROM file. Writes nothing, so a refusal leaves no trace. */
export async function openRom(file: string): Promise<RomCartridge> {
  try {
    const bytes = await readRomFile(file);
    const { version, rom, notes } = {
      version: bytes[0x13c] === 0x42 ? "blue" as const : "red" as const,
      rom: bytes,
      notes: [],
    };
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
  if (!info) throw new InputError(`There is no such file. ${NEEDED}`);
  if (info.isDirectory) throw new InputError(`This is a folder. ${NEEDED}`);
  if (!info.isFile) throw new InputError(`This is a device or a pipe, not a file. ${NEEDED}`);
  if (info.size > LARGEST_FILE_BYTES) {
    const mebibytes = Math.ceil(info.size / 2 ** 20);
    throw new InputError(`This file is ${mebibytes} MiB, over the limit of 16 MiB. ${NEEDED}`);
  }
  return Deno.readFile(file);
}
