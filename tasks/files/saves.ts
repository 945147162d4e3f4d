/** The save files that a user names on the command line. Every refusal is an `InputError`. */

import { type GameData, modsOf } from "../../guest/data/mod.ts";
import { findSave, readSave, SaveFault, storeSave } from "../../guest/rules/save/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { SAVE_BYTES } from "../../schema/save/layout.ts";
import { unknownMakerNote } from "../../schema/save/makers.ts";
import { missingModsNote } from "../../schema/save/mod-notes.ts";
import { FILES } from "../../schema/save/storage.ts";
import { isSameFile, realLocation } from "./file-identity.ts";
import { cannotWrite, type Kind, reserveOutput } from "./output-file.ts";
import { unlessMissing } from "../runner/missing.ts";
import { diskStorage, pathOf } from "./disk-storage.ts";

/** Far more than any save, and little enough to read. */
const LARGEST_FILE_BYTES = 16 * 2 ** 20;

/** A cartridge's battery RAM, perhaps padded. Whether it loads is asked once there is a game. */
export const SAVE: Kind = {
  name: "a save",
  recognises: (_, bytes) => bytes >= SAVE_BYTES && bytes <= 4 * SAVE_BYTES,
};

/** The bytes of a save that loads. It notes what is odd; an error offers the previous save. */
export async function readSaveFile(path: string, data: GameData): Promise<Uint8Array> {
  const bytes = await readIfThere(path);
  const fault = bytes && faultIn(bytes, data);
  if (bytes && !fault) {
    const missing = missingModsNote(bytes, modsOf(data)?.mods.map(({ name }) => name) ?? []);
    for (const note of [missing, unknownMakerNote(bytes)]) if (note) console.error(`Note: ${note}`);
    return bytes;
  }
  const problem = fault
    ? `The save ${fault.message}. It has not been changed.`
    : "There is no such file.";
  const cure = findSave(diskStorage(path), data).saved
    ? `The previous save loads: use --save ${pathOf(path, FILES.previous)}`
    : "Choose another save, or leave out --save for a new game.";
  throw new InputError(`${path}: ${problem} ${cure}`);
}

/** When a game is saved onto the file that it was `continued` from, the backup is an output too. */
export function reserveBackup(path: string, continued: string | undefined): void {
  if (continued === undefined || !isSameFile(path, continued)) return;
  reserveOutput(`the backup of ${path}`, pathOf(realLocation(path), FILES.previous), SAVE);
}

/** Writes a save. The only game that it replaces is the one that it was `continued` from. */
export async function writeSaveOut(
  path: string,
  continued: string | undefined,
  save: Uint8Array,
  data: GameData,
): Promise<void> {
  const isContinued = continued !== undefined && isSameFile(path, continued);
  const there = await readIfThere(realLocation(path));
  if (isContinued || !there?.length || faultIn(there, data)) {
    return await writeSaveFile(path, save, data);
  }
  if (there.toHex() === save.toHex()) return;
  throw new InputError(
    `${path} holds another game, so it is left as it is. To carry that game on, use ` +
      `--save ${path}. Otherwise remove it, or choose another --save-out.`,
  );
}

/** Writes a save, keeping the one it replaces. It never replaces a file that does not load. */
export async function writeSaveFile(path: string, save: Uint8Array, data: GameData): Promise<void> {
  if (save.length === 0) {
    throw new InputError(`Nothing to write to ${path}: the tape ends before a game has begun.`);
  }
  // A link keeps pointing at the save.
  const target = realLocation(path);
  const there = await readIfThere(target);
  const fault = there?.length ? faultIn(there, data) : undefined;
  if (fault) throw cannotWrite(path, `the file there ${fault.message}, so it is left as it is`);

  let reason = "";
  const storage = diskStorage(target, (error) => reason = plain(error));
  if (storeSave(storage, save.slice().buffer, data) !== "saved") throw cannotWrite(path, reason);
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
