/** One line of a console's end-to-end command. */
export interface Check {
  readonly name: string;
  /** Why it cannot run with this emulator, if it cannot. */
  readonly skip?: string;
  /** It takes so long that it runs only when named. */
  readonly isLong?: boolean;
  /** Returns what it measured. It fails by throwing. */
  run(): Promise<string>;
}

/** Keeps files for a person to look at. */
export interface ReportFolder {
  keep(name: string, bytes: Uint8Array): Promise<void>;
  /** Screens of RGBA pixels, one above the other in a PNG. */
  keepFrames(name: string, screens: Uint8Array[]): Promise<void>;
}
