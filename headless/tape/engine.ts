/** Boots a guest under V8. */

import {
  type BootOptions,
  type Guest,
  type Host,
  OP_BUFFER_WORDS,
  type Status,
} from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { INPUT, INPUT_WORDS, type InputWord } from "../../schema/input.ts";
import { hasMods } from "../../schema/mods/linked.ts";
import { memoryStorage, type Storage } from "../../schema/save/storage.ts";
import type { Observation } from "../../schema/observation.ts";

/** A booted guest, whichever engine runs it. */
export interface RunningGuest {
  /** Plays one tick, and returns a copy of its ops. */
  frame(buttons: number): Int32Array;
  /** It stays so until it is set again. */
  setInput(word: InputWord, value: number): void;
  status(): Status;
  /** The last moment that the player stood free, as a save file. It is empty at the title. */
  save(): Uint8Array;
  observation(): Observation;
  readonly record: Host["record"];
}

/** What a guest needs to run: its bundle, and the pak's records. */
export interface GameFiles {
  readonly script: string;
  readonly record: Host["record"];
}

export const NO_OPS: Int32Array = new Int32Array(0);

/** Runs a bundle with a `globalThis` of its own, so that several can run at once. */
export function bootInV8(
  files: GameFiles,
  options: BootOptions,
  storage = memoryStorage(),
): RunningGuest & Pick<Guest, "warp" | "suspend"> & Disposable {
  if (hasMods(files.script)) {
    throw new InputError("Mods run only in QuickJS, and this needs V8. Leave out --mod.");
  }
  const globals: { voxelmon?: Guest } = {};
  new Function("globalThis", files.script)(globals);
  const guest = globals.voxelmon;
  if (!guest) throw new Error("The guest's bundle did not set globalThis.voxelmon");
  return { ...bootGuest(guest, files, options, storage), [Symbol.dispose]() {} };
}

export function bootGuest(
  guest: Guest,
  files: GameFiles,
  options: BootOptions,
  storage: Storage,
): RunningGuest & Pick<Guest, "warp" | "suspend"> {
  const words = new Int32Array(OP_BUFFER_WORDS);
  const input = new Int32Array(INPUT_WORDS);
  guest.boot({ ops: words.buffer, input: input.buffer, record: files.record, storage }, options);
  return {
    frame(buttons) {
      const count = guest.frame(buttons);
      return count === 0 ? NO_OPS : words.slice(0, count);
    },
    setInput: (word, value) => input[INPUT[word]] = value,
    status: () => guest.status(),
    save: () => new Uint8Array(guest.save() ?? new ArrayBuffer(0)),
    observation: () => guest.observation(),
    warp: guest.warp,
    suspend: guest.suspend,
    record: files.record,
  };
}
