/** The guest's storage as files on a disk, for the sim. */

import { dirname, format, parse } from "node:path";
import {
  FILES,
  roleOf,
  STORAGE,
  type Storage,
  type StorageAnswer,
} from "../../schema/save/storage.ts";

/** Where one of `FILES` lies: `red.sav` has `red.previous.sav` beside it. */
export function pathOf(save: string, file: number): string {
  if (file === FILES.save) return save;
  const { dir, name, ext } = parse(save);
  if (file === FILES.settings) return format({ dir, name, ext: ".json" });
  return format({ dir, name: `${name}.${roleOf(file)}`, ext });
}

/** `onError` is told what the system said, each time that the answer is `full` or `blocked`. */
export function diskStorage(save: string, onError: (error: Error) => void = () => {}): Storage {
  function answerTo(error: unknown): StorageAnswer {
    onError(error as Error);
    const { code } = error as { code?: string };
    return code === "ENOSPC" || code === "EDQUOT" ? STORAGE.full : STORAGE.blocked;
  }
  return {
    load(file) {
      try {
        return Deno.readFileSync(pathOf(save, file)).slice().buffer;
      } catch (error) {
        return error instanceof Deno.errors.NotFound ? STORAGE.missing : answerTo(error);
      }
    },
    store(file, bytes) {
      try {
        replaceFile(pathOf(save, file), new Uint8Array(bytes));
        return STORAGE.done;
      } catch (error) {
        return answerTo(error);
      }
    },
  };
}

/** Whenever this fails or is cut short, the file has its old bytes or the new. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const temporary = `${path}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  Deno.mkdirSync(dirname(path), { recursive: true });
  using file = Deno.openSync(temporary, { write: true, createNew: true });
  try {
    for (let at = 0; at < bytes.length;) at += file.writeSync(bytes.subarray(at));
    // Otherwise a power cut could leave the new name on bytes that never reached the disk.
    file.syncSync();
    Deno.renameSync(temporary, path);
  } catch (error) {
    Deno.removeSync(temporary);
    throw error;
  }
}
