/** The files that a host keeps for the guest. What goes in them, and when, is the guest's affair. */

import { type CartridgeId, isCartridgeId } from "../releases.ts";

export const RESUME_POINTS = 6;

/**
 * The files of a cartridge's first playthrough, whose settings serve them all. Resume points and
 * damaged saves take the numbers after their own.
 */
export const FILES = {
  save: 0,
  previous: 1,
  settings: 2,
  resume: 3,
  damaged: 3 + RESUME_POINTS,
} as const;

export const PLAYTHROUGHS: readonly number[] = [1, 2, 3, 4, 5];
/** Each playthrough's files are numbered from this far after those of the one before. */
export const FILES_A_PLAYTHROUGH = 128;

/** A file's playthrough, and which of `FILES` it is there. */
export function splitFile(file: number): [playthrough: number, file: number] {
  return [Math.floor(file / FILES_A_PLAYTHROUGH) + 1, file % FILES_A_PLAYTHROUGH];
}

/** Tells a playthrough's names from the first's: `game-2` from `game`, or `red-2` from `red`. */
export function numbered(name: string, playthrough: number): string {
  return playthrough === 1 ? name : `${name}-${playthrough}`;
}

/** Whose files the page keeps under a name such as `red` or `red-2`. */
export function ownerNamed(
  name: string,
): { cartridge: CartridgeId; playthrough: number } | undefined {
  const cartridge = name.replace(/-\d$/, "");
  const playthrough = PLAYTHROUGHS.find((each) => numbered(cartridge, each) === name);
  return playthrough && isCartridgeId(cartridge) ? { cartridge, playthrough } : undefined;
}

/** What one of `FILES` is called on any host, such as `previous` or `resume-1`. */
export function roleOf(file: number): string {
  if (file >= FILES.damaged) return `damaged-${file - FILES.damaged + 1}`;
  return ["save", "previous", "settings"][file] ?? `resume-${file - FILES.resume + 1}`;
}

/** With a time in milliseconds, the role of a save that the page has set aside. */
export const REPLACED = "replaced-";

export function isRole(text: string): boolean {
  return /^(save|previous|settings|(resume|damaged|replaced)-\d{1,15})$/.test(text);
}

/** A role's file on a console, and in the folder where `play` keeps saves. */
export function fileName(role: string, playthrough = 1): string {
  if (role === "settings") return `${numbered(role, playthrough)}.json`;
  return `${numbered("game", playthrough)}${role === "save" ? "" : `.${role}`}.sav`;
}

/** `blocked` is any refusal but a lack of room. */
export const STORAGE = { done: 0, missing: 1, full: 2, blocked: 3 } as const;
export type StorageAnswer = typeof STORAGE[keyof typeof STORAGE];

export interface Storage {
  /** A copy of a whole file, or why there is none. */
  load(file: number): ArrayBuffer | StorageAnswer;
  /** Replaces a file. Whenever this fails or is cut short, `load` gives the old bytes or the new. */
  store(file: number, bytes: ArrayBuffer): StorageAnswer;
  /**
   * Slow storage starts here on a `load`, or given bytes a `store`, and returns at once. The same
   * call, if it is the next one made, waits for that work and gives its answer. What is begun is
   * done in order, whether or not that call comes.
   */
  begin?(file: number, bytes?: ArrayBuffer): void;
}

/** One playthrough's files, under the numbers of `FILES`. */
export function playthroughIn(storage: Storage, playthrough: number): Storage {
  const first = (playthrough - 1) * FILES_A_PLAYTHROUGH;
  return {
    load: (file) => storage.load(first + file),
    store: (file, bytes) => storage.store(first + file, bytes),
    begin: storage.begin && ((file, bytes) => storage.begin!(first + file, bytes)),
  };
}

/** Storage that lasts as long as `files` does. */
export function memoryStorage(files = new Map<number, Uint8Array>()): Storage {
  return {
    load: (file) => files.get(file)?.slice().buffer ?? STORAGE.missing,
    store(file, bytes) {
      files.set(file, new Uint8Array(bytes.slice(0)));
      return STORAGE.done;
    },
  };
}
