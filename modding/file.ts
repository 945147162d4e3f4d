/** A mod as one file: its modules as CommonJS, and its maps, by their paths in its folder. */

import { z } from "zod";
import { InputError } from "../schema/input-error.ts";
import { checkModSize } from "./limits.ts";

export const ENTRY = "mod.ts";

const FORMAT = "voxelmon-mod";
const VERSION = 1;

export type ModFiles = Readonly<Record<string, string>>;

const modFile = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  files: z.record(z.string().regex(/^[\w ./-]{1,200}$/), z.string()),
});

export function writeModFile(files: ModFiles): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, files }, null, 1)}\n`;
}

export function isModFile(head: Uint8Array): boolean {
  return new TextDecoder().decode(head).startsWith(`{\n "format": "${FORMAT}"`);
}

/** `title` names it in errors. */
export function readModFile(text: string, title: string): ModFiles {
  checkModSize(text.length, title);
  let file;
  try {
    file = modFile.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${title} is not a mod, or is damaged. A mod is made by "mod pack".`);
  }
  if (file.version === VERSION) return file.files;
  throw new InputError(`${title} was packed by another version of Voxelmon. Update Voxelmon.`);
}
