/** The contract between the guest and whatever runs it: the sim, the browser or a console. */

import type { Direction } from "./records/facing.ts";
import type { Storage } from "./save/storage.ts";
import type { Observation } from "./observation.ts";
import type { Settings } from "./settings.ts";

/** The bits of `frame(buttons)`. The low eight are in the cartridge's own order. */
export const BUTTONS = {
  A: 0x01,
  B: 0x02,
  SELECT: 0x04,
  START: 0x08,
  RIGHT: 0x10,
  LEFT: 0x20,
  UP: 0x40,
  DOWN: 0x80,
  L: 0x100,
  R: 0x200,
  /** A tap is the next camera. While it is held, the directions turn and zoom the view. */
  CAMERA: 0x400,
  /** Fast-forward. */
  FAST: 0x2000,
} as const;
export type Button = keyof typeof BUTTONS;

/** The size of the op buffer: the most words that one tick may write. */
export const OP_BUFFER_WORDS = 4096;

/** Where mods can run, a guest is stopped once its heap passes this. */
export const MOST_HEAP_BYTES = 6 * 2 ** 20;
/** So is a call in which QuickJS asks this often whether to stop: every 10,000 jumps and calls. */
export const MOST_POLLS = 1000;
/** For a loop whose every turn is slow. */
export const MOST_CALL_MILLIS = 10_000;

export interface Host {
  /** `OP_BUFFER_WORDS` words, which the host hands to the core after each tick. */
  readonly ops: ArrayBuffer;
  /** `INPUT_WORDS` words, which the host may change before any tick. */
  readonly input: ArrayBuffer;
  /** A copy of one game-data record, or null when the table has no such record. */
  record(table: number, id: number): ArrayBuffer | null;
  /** Where the save and the settings are kept. Without it, saving is reported as blocked. */
  readonly storage?: Storage;
}

/**
 * How to start. Plain data, so that a host can pass it as JSON; `{}` starts with the film. A setting
 * that is given yields to the settings file, but not to the options in a save.
 */
export interface BootOptions extends Readonly<Partial<Settings>> {
  readonly seed?: number;
  /** In place of the player's own. Species and items are ids. */
  readonly party?: readonly { readonly species: number; readonly level: number }[];
  readonly bag?: readonly { readonly item: number; readonly count: number }[];
  /** Starts at the title. So does a player who has a resume point to go on from. */
  readonly skipFilm?: boolean;
  /** Starts a new game in the field, with the first preset names. */
  readonly skipTitle?: boolean;
  /** Starts in the field, from the save in the storage. `warp` then moves the player. */
  readonly resume?: boolean;
  /** One of `PLAYTHROUGHS`, in place of the one that was last chosen. */
  readonly playthrough?: number;
  /** With `resume`: the resume point in this slot, from 0, in place of the save. */
  readonly resumePoint?: number;
  /** How the field is first seen, in degrees clockwise from north. */
  readonly yaw?: number;
  /** For tapes: the pad's directions are the map's, whichever way the camera looks. */
  readonly mapDirections?: boolean;
  /** Stands in for the `clock` of `Host.input`. */
  readonly clock?: number;
  /** A console's settings offer a self-test of this length. */
  readonly selfTestSeconds?: number;
  /** Starts in the field at this cell. */
  readonly warp?: { readonly map: number; readonly cellX: number; readonly cellY: number };
}

/** Whether the player stands free, so that `Guest.save` gives the game as it is now. */
export function standsFree({ mode, waiting }: Status): boolean {
  return mode === "field" && waiting;
}

/** Follows a file's name, to tell the player what an export holds otherwise. */
export const LAST_FREE_MOMENT = "holds the last moment that the player stood free, " +
  "since a save cannot hold a scene, a battle, a menu or half a step.";

/** What the game is doing. */
export type Mode = "title" | "field" | "text" | "menu" | "battle";

/** How a battle stands, for a tape that plays it. */
export interface BattleStatus {
  readonly wild: boolean;
  /** The enemy's species. */
  readonly foe: number;
  /** No move that the fighter may use can hurt the enemy. */
  readonly stalemate: boolean;
  /** Roughly how hard each move would hit, or -1 for one that cannot be chosen. */
  readonly strengths: readonly number[];
  /** Which of the party have not fainted. */
  readonly standing: readonly boolean[];
  /** The slot that is best given up, while a move is to be forgotten. */
  readonly weakestMove: number;
}

/** What tools may ask about the game. Reading it changes nothing. */
export interface Status {
  readonly mapId: number;
  readonly x: number;
  readonly y: number;
  readonly facing: Direction;
  readonly mode: Mode;
  /** Whether the game has come to rest, and nothing will happen until a button is pressed. */
  readonly waiting: boolean;
  /** The menu that waits for a button, if one does, and the line that its arrow is on. */
  readonly menu?: { readonly name: string; readonly cursor: number };
  /** While a menu of a battle waits. */
  readonly battle?: BattleStatus;
}

/** What the guest bundle assigns to `globalThis.voxelmon`. */
export interface Guest {
  boot(host: Host, options: BootOptions): void;
  /** Plays one 60 Hz tick, and returns how many words of ops it wrote from the buffer's start. */
  frame(buttons: number): number;
  status(): Status;
  /** The last moment that the player stood free, as a save; null at the title. It stores nothing. */
  save(): ArrayBuffer | null;
  /** Call it when no more ticks may come. It ends a SAVE under way, and keeps a resume point. */
  suspend(): void;
  /** The one of `PLAYTHROUGHS` that is being played, or that the title offers. */
  playthrough(): number;
  observation(): Observation;
  settings(): Readonly<Settings>;
  /** As the menu does: they are stored, and apply from the next tick. */
  changeSettings(changes: Partial<Settings>): void;
  /** Fast-forward as a host's own switch has it, whatever the setting says of the button. */
  latchFast(isLatched: boolean): void;
  isFastLatched(): boolean;
  /** For a soak: takes a player who stands free to any cell, as a door would. */
  warp(map: number, cellX: number, cellY: number): void;
}
