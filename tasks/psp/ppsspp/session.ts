/** What is asked of PPSSPP, whichever build of it runs. */

/** A folder's files, by name. */
export type Folder = Readonly<Record<string, Uint8Array>>;

export interface Session {
  /** Becomes `ms0:/PSP/GAME/VOXELMON/`, whose `EBOOT.PBP` is started. */
  readonly folder: Folder;
  /** The session ends once the program has written a file of this name beside itself. */
  readonly until: string;
  readonly timeoutSeconds: number;
  /** Console buttons held from start to end. Only the web build has a pad. */
  readonly hold?: readonly PadButton[];
}

export type PadButton = "cross" | "circle" | "up" | "down" | "left" | "right" | "start";

export interface Recording {
  /** The files that the program added to its folder. */
  readonly written: Folder;
  readonly log: readonly string[];
  /** What the emulator's display showed at the end, as a PNG. Only the web build has a display. */
  readonly screen?: Uint8Array;
  /** The left channel as the emulator's speaker got it. Only the web build has a speaker. */
  readonly audio?: { readonly samplesPerSecond: number; readonly samples: Float32Array };
}

export interface Ppsspp extends AsyncDisposable {
  readonly name: string;
  /** Boots a fresh console. Rejects, with the end of the log, if `until` does not appear in time. */
  play(session: Session): Promise<Recording>;
}

export const GAME_FOLDER = "PSP/GAME/VOXELMON";
