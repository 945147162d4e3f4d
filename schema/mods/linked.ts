/** How mods' code is joined to a guest's bundle. Only QuickJS may run the result. */

/** Begins a bundle that has mods, before anything that they wrote. */
export const MODS_MARK = "// With mods.\n";

export const hasMods = (script: string): boolean => script.startsWith(MODS_MARK);

export interface LinkedMod {
  readonly name: string;
  /** Those that are on. */
  readonly switches: readonly string[];
  /** Runs the mod's entry, and gives what it declares. */
  load(): unknown;
}

/** What a guest offers besides `Guest`. */
export interface ModdableGuest {
  /** Called once, before `boot`. */
  addMods(mods: readonly LinkedMod[]): void;
  hasMods(): boolean;
  /** The mod whose code is running, or was when the guest stopped. */
  runningMod(): string | undefined;
}
