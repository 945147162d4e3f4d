/** The files that a host keeps for the guest. What goes in them, and when, is the guest's affair. */

export const RESUME_POINTS = 6;

/** The files of one cartridge. Resume points and damaged saves take the numbers after their own. */
export const FILES = {
  save: 0,
  previous: 1,
  settings: 2,
  resume: 3,
  damaged: 3 + RESUME_POINTS,
} as const;

/** What a file is called on any host, such as `previous` or `resume-1`. */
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
export function fileName(role: string): string {
  if (role === "settings") return "settings.json";
  return role === "save" ? "game.sav" : `game.${role}.sav`;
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
