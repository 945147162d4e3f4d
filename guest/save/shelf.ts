/** Which file is written when, so that no failure or interruption loses a game. */

import { FILES, STORAGE, type Storage } from "../../schema/save/storage.ts";
import type { GameData } from "../game-data.ts";
import { holds } from "./encodings.ts";
import { SaveFault } from "./fault.ts";
import { readSave, type SavedGame } from "./saved-game.ts";

/** What there is to continue from. With neither `saved` nor `fault`, no game was ever saved. */
export interface Found {
  /** The last save. When there is a `fault`, this is the one before it, to be offered instead. */
  readonly saved?: SavedGame;
  readonly fault?: SaveFault["kind"] | "blocked" | "missing";
}

export type Stored = "saved" | "full" | "blocked";

/** How many damaged saves can be set aside. With no place left, saving is refused. */
const MOST_DAMAGED = 99;

export function findSave(storage: Storage, data: GameData): Found {
  const last = open(storage.load(FILES.save), data);
  if (last.saved) return last;
  const { saved } = open(storage.load(FILES.previous), data);
  return !saved && last.fault === "missing" ? {} : { saved, fault: last.fault };
}

/** First keeps the save that is there: as the previous one if it loads, and otherwise aside. */
export function storeSave(storage: Storage, bytes: ArrayBuffer, data: GameData): Stored {
  const last = storage.load(FILES.save);
  let answer: number = last === STORAGE.missing ? STORAGE.done : STORAGE.blocked;
  if (typeof last !== "number") {
    answer = open(last, data).saved ? storage.store(FILES.previous, last) : setAside(storage, last);
  }
  if (answer === STORAGE.done) answer = storage.store(FILES.save, bytes);
  return answer === STORAGE.done ? "saved" : answer === STORAGE.full ? "full" : "blocked";
}

function open(file: ArrayBuffer | number, data: GameData): Found {
  if (typeof file === "number") return { fault: file === STORAGE.missing ? "missing" : "blocked" };
  try {
    return { saved: readSave(new Uint8Array(file), data) };
  } catch (error) {
    if (error instanceof SaveFault) return { fault: error.kind };
    throw error;
  }
}

function setAside(storage: Storage, bytes: ArrayBuffer): number {
  if (bytes.byteLength === 0) return STORAGE.done;
  for (let file = FILES.damaged; file < FILES.damaged + MOST_DAMAGED; file++) {
    const kept = storage.load(file);
    if (kept === STORAGE.missing) return storage.store(file, bytes);
    if (typeof kept === "number" || kept.byteLength !== bytes.byteLength) continue;
    if (holds(new Uint8Array(kept), 0, new Uint8Array(bytes))) return STORAGE.done;
  }
  return STORAGE.full;
}
