/** Which file is written when, so that no failure or interruption loses a game. */

import { FILES, STORAGE, type Storage } from "../../../schema/save/storage.ts";
import type { GameData } from "../../data/game-data.ts";
import type { Script } from "../../base/script.ts";
import { atOnce, loading, storing } from "./async-io.ts";
import { holds } from "./encodings.ts";
import { SaveFault } from "./fault.ts";
import { readingSave, type SavedGame } from "./saved-game.ts";

/** What there is to continue from. With neither `saved` nor `fault`, no game was ever saved. */
export interface Found {
  /** The last save. When there is a `fault`, this is the one before it, to be offered instead. */
  readonly saved?: SavedGame;
  readonly fault?: SaveFault | "blocked" | "missing";
}

export type Stored = "saved" | "full" | "blocked";

/** How many damaged saves can be set aside. With no place left, saving is refused. */
const MOST_DAMAGED = 99;

export const findSave = atOnce(findingSave);
export const storeSave = atOnce(storingSave);

export function* findingSave(storage: Storage, data: GameData): Script<Found> {
  const last = yield* opening(yield* loading(storage, FILES.save), data);
  if (last.saved) return last;
  const { saved } = yield* opening(yield* loading(storage, FILES.previous), data);
  return !saved && last.fault === "missing" ? {} : { saved, fault: last.fault };
}

/** First keeps the save that is there: as the previous one if it loads, and otherwise aside. */
export function* storingSave(storage: Storage, bytes: ArrayBuffer, data: GameData): Script<Stored> {
  const last = yield* loading(storage, FILES.save);
  let answer: number = last === STORAGE.missing ? STORAGE.done : STORAGE.blocked;
  if (typeof last !== "number") {
    const { saved } = yield* opening(last, data);
    answer = yield* saved ? storing(storage, FILES.previous, last) : settingAside(storage, last);
  }
  if (answer === STORAGE.done) answer = yield* storing(storage, FILES.save, bytes);
  return answer === STORAGE.done ? "saved" : answer === STORAGE.full ? "full" : "blocked";
}

export function* opening(file: ArrayBuffer | number, data: GameData): Script<Found> {
  if (typeof file === "number") return { fault: file === STORAGE.missing ? "missing" : "blocked" };
  try {
    return { saved: yield* readingSave(new Uint8Array(file), data) };
  } catch (error) {
    if (error instanceof SaveFault) return { fault: error };
    throw error;
  }
}

function* settingAside(storage: Storage, bytes: ArrayBuffer): Script<number> {
  if (bytes.byteLength === 0) return STORAGE.done;
  for (let file = FILES.damaged; file < FILES.damaged + MOST_DAMAGED; file++) {
    const kept = yield* loading(storage, file);
    if (kept === STORAGE.missing) return yield* storing(storage, file, bytes);
    if (typeof kept === "number" || kept.byteLength !== bytes.byteLength) continue;
    if (holds(new Uint8Array(kept), 0, new Uint8Array(bytes))) return STORAGE.done;
  }
  return STORAGE.full;
}
