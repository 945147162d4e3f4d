/// <reference lib="dom" />
/** The guest's storage in the browser's `localStorage`, whose every write is all or nothing. */

import { decodeAscii, encodeAscii } from "../schema/records/layout.ts";
import { FILES, STORAGE, type Storage } from "../schema/save/storage.ts";

export type Trouble = "full" | "blocked";
type Items = Pick<typeof localStorage, "getItem" | "setItem">;

/** The keys are `voxelmon/red/save` and so on. The settings serve every cartridge. */
function keyOf(cartridge: string, file: number): string {
  if (file === FILES.settings) return "voxelmon/settings";
  const name = ["save", "previous"][file] ?? `damaged-${file - FILES.damaged + 1}`;
  return `voxelmon/${cartridge}/${name}`;
}

/**
 * `report` is told of each refusal, and is called with nothing when a save has been stored.
 * `items` is a function, since merely naming `localStorage` throws where a site may store nothing.
 */
export function browserStorage(
  cartridge: string,
  report: (trouble?: Trouble) => void,
  items: () => Items = () => localStorage,
): Storage {
  function answerTo(error: unknown) {
    const trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    report(trouble);
    return STORAGE[trouble];
  }
  return {
    load(file) {
      try {
        // One character holds one byte, so whatever is found can be read, and judged by the guest.
        const text = items().getItem(keyOf(cartridge, file));
        return text === null ? STORAGE.missing : encodeAscii(text).slice().buffer;
      } catch (error) {
        return answerTo(error);
      }
    },
    store(file, bytes) {
      try {
        items().setItem(keyOf(cartridge, file), decodeAscii(new Uint8Array(bytes)));
      } catch (error) {
        return answerTo(error);
      }
      if (file === FILES.save) report();
      return STORAGE.done;
    },
  };
}
