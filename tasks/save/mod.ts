/** The save files that a user names on the command line. Every refusal is an `InputError`. */

import type { GameData } from "../../guest/game-data.ts";
import { findSave, readSave, SaveFault, storeSave } from "../../guest/save/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { FILES } from "../../schema/save/storage.ts";
import { unlessMissing } from "../runner/missing.ts";
import { diskStorage, pathOf } from "./disk.ts";

/** Far more than any save, and little enough to read. */
const LARGEST_FILE_BYTES = 16 * 2 ** 20;

/** The bytes of a save that loads. If it does not, the error offers the previous one. */
export async function readSaveFile(path: string, data: GameData): Promise<Uint8Array> {
  const bytes = await readIfThere(path);
  const fault = bytes && faultIn(bytes, data);
  if (bytes && !fault) return bytes;
  const problem = fault
    ? `The save ${fault.message}. It has not been changed.`
    : "There is no such file.";
  const cure = findSave(diskStorage(path), data).saved
    ? `The previous save loads: use --save ${pathOf(path, FILES.previous)}`
    : "Choose another save, or leave out --save for a new game.";
  throw new InputError(`${path}: ${problem} ${cure}`);
}

/** Writes a save, keeping the one it replaces. It never replaces a file that does not load. */
export async function writeSaveFile(path: string, save: Uint8Array, data: GameData): Promise<void> {
  const refusal = (problem: string) =>
    new InputError(`Cannot write ${path}: ${problem}. Choose another file.`);
  if (save.length === 0) {
    throw new InputError(`Nothing to write to ${path}: the tape ends before a game has begun.`);
  }
  const there = await readIfThere(path);
  const fault = there?.length ? faultIn(there, data) : undefined;
  if (fault) throw refusal(`the file there ${fault.message}, so it is left as it is`);

  // A link keeps pointing at the save.
  const target = there ? await Deno.realPath(path) : path;
  let reason = "";
  const storage = diskStorage(target, (error) => reason = plain(error));
  if (storeSave(storage, save.slice().buffer, data) !== "saved") throw refusal(reason);
}

function faultIn(bytes: Uint8Array, data: GameData): SaveFault | undefined {
  try {
    readSave(bytes, data);
  } catch (error) {
    if (error instanceof SaveFault) return error;
    throw error;
  }
}

async function readIfThere(path: string): Promise<Uint8Array | undefined> {
  const unreadable = (error: Error) => {
    throw new InputError(`Cannot read ${path}: ${plain(error)}.`);
  };
  const info = await unlessMissing(Deno.stat(path)).catch(unreadable);
  if (!info) return undefined;
  if (!info.isFile || info.size > LARGEST_FILE_BYTES) {
    const what = info.isDirectory ? "a folder" : info.isFile ? "far too large" : "not a file";
    throw new InputError(`${path}: This is ${what}. A save is a .sav or .srm file of 32 KiB.`);
  }
  return await Deno.readFile(path).catch(unreadable);
}

function plain({ message }: Error): string {
  return message.replace(/ \(os error.*/s, "");
}
