/** Every setting. The settings file, `BootOptions`, the menus and `sim --set` follow this table. */

import { type Effect, EFFECTS, LEVELS } from "./gpu.ts";
import { TIMES_OF_DAY, WEATHERS } from "./light.ts";
import { FULL_VOLUME } from "./sound/format.ts";
import { CAMERAS, DEFAULT_PITCH, PITCHES, RUNGS } from "./view.ts";

/** `cartridge` is OPTION's first page, which is kept in the save. The rest stand under MORE. */
export const SETTING_GROUPS = [
  "cartridge",
  "general",
  "comforts",
  "camera",
  "light",
  "creatures",
  "screen",
] as const;
export type SettingGroup = typeof SETTING_GROUPS[number];

export type SettingValue = number | string | boolean;

export interface Setting<Value extends SettingValue = SettingValue> {
  readonly group: SettingGroup;
  /** From left to right. */
  readonly values: readonly Value[];
  /** What a player starts with, unless the host says otherwise. */
  readonly initial: Value;
  /** What tapes and the sim start with, if not `initial`. */
  readonly forTapes?: Value;
  /** What commands call each value, if not itself. */
  readonly spellings?: readonly string[];
  /** The only hosts on which it changes anything. */
  readonly only?: "page" | "consoles";
}

const setting = <const Value extends SettingValue>(row: Setting<Value>) => row;
const OFF_ON: readonly boolean[] = [false, true];
const upTo = (last: number) => Array.from({ length: last + 1 }, (_, value) => value);
const COMFORT = setting({ group: "comforts", values: OFF_ON, initial: true, forTapes: false });
const CREATURES = setting({ group: "creatures", values: OFF_ON, initial: true, forTapes: false });
const EFFECT = setting({ group: "screen", values: OFF_ON, initial: true, only: "page" });

/** In the menus' order. Tapes count on that of `cartridge` and `general`, and files on the keys. */
export const SETTINGS = {
  // A save may hold any text speed up to 15.
  letterTicks: setting<number>({ group: "cartridge", values: [1, 3, 5], initial: 3 }),
  battleAnimations: setting<boolean>({ group: "cartridge", values: [true, false], initial: true }),
  battleShift: setting<boolean>({ group: "cartridge", values: [true, false], initial: true }),

  pitch: setting<number>({ group: "general", values: PITCHES, initial: DEFAULT_PITCH }),
  rung: setting({
    group: "general",
    values: [...RUNGS.keys()],
    initial: 0,
    spellings: RUNGS.map(({ name }) => name),
  }),
  time: setting({ group: "general", values: TIMES_OF_DAY, initial: "clock", forTapes: "day" }),
  swapButtons: setting({ group: "general", values: OFF_ON, initial: false }),
  volume: setting({ group: "general", values: upTo(FULL_VOLUME), initial: FULL_VOLUME }),
  tradeEvolution: setting({ group: "general", values: OFF_ON, initial: false }),

  running: COMFORT,
  fastForward: setting({
    group: "comforts",
    values: ["off", "hold", "latch", "on"],
    initial: "hold",
    forTapes: "off",
  }),
  fastSpeed: setting<number>({ group: "comforts", values: [2, 3, 4, 6, 8], initial: 4 }),
  instantText: COMFORT,
  selectItem: COMFORT,
  offerMoves: COMFORT,
  resuming: COMFORT,
  playthroughs: COMFORT,

  camera: setting({ group: "camera", values: CAMERAS, initial: "diorama" }),
  zoom: setting({ group: "camera", values: upTo(24).map((step) => (6 + step) / 10), initial: 1 }),

  weather: setting({
    group: "light",
    values: [...WEATHERS, "changing"],
    initial: "changing",
    forTapes: "clear",
  }),

  follower: CREATURES,
  wildlife: CREATURES,
  touchEncounters: setting({ group: "creatures", values: OFF_ON, initial: false }),

  graphics: setting({
    group: "screen",
    values: ["auto", ...LEVELS],
    initial: "auto",
    only: "page",
  }),
  ...Object.fromEntries(EFFECTS.map((key) => [key, EFFECT])) as Record<Effect, typeof EFFECT>,
  figures: setting({ group: "screen", values: OFF_ON, initial: false, only: "consoles" }),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { [Key in SettingKey]: typeof SETTINGS[Key]["initial"] };

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];
/** Those under MORE, which have a file of their own. */
export const OWN_SETTING_KEYS = SETTING_KEYS.filter((key) => SETTINGS[key].group !== "cartridge");

export function allows(key: SettingKey, value: unknown): boolean {
  return (SETTINGS[key].values as readonly unknown[]).includes(value);
}

/** One column of the table, without the rows that lack it. */
export function settingsFrom(column: "initial"): Settings;
export function settingsFrom(column: "forTapes"): Partial<Settings>;
export function settingsFrom(column: "initial" | "forTapes"): Partial<Settings> {
  return pickSettings(Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key][column]])));
}

/** The settings that are given among other things, such as `BootOptions`. */
export function pickSettings(from: Partial<Settings>, keys = SETTING_KEYS): Partial<Settings> {
  const given = keys.filter((key) => from[key] !== undefined);
  return Object.fromEntries(given.map((key) => [key, from[key]]));
}
