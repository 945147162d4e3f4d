/** What the guest must know of the mods that a pak was cooked with. The record is JSON, in ASCII. */

import { decodeAscii, encodeAscii } from "./layout.ts";

export type ModState = Record<string, number | boolean | string>;

export interface ModsRecord {
  readonly mods: readonly {
    readonly name: string;
    /** Events, whose bits follow the cartridge's. */
    readonly flags: Readonly<Record<string, number>>;
    /** As a new game has it. */
    readonly state: Readonly<ModState>;
  }[];
  /** By id, the maps that mods have touched. */
  readonly maps: Readonly<Record<number, TouchedMap | undefined>>;
  /** The species that stands in for each starter that has been replaced, by name. */
  readonly starters: Readonly<Record<string, string | undefined>>;
}

export interface TouchedMap {
  readonly isNew: boolean;
  /** How many of its people the plain game has. They come first. */
  readonly plainPeople: number;
  /** Each block that has been changed, as `blockKey`. */
  readonly blocks: readonly number[];
}

export const blockKey = (cellX: number, cellY: number): number => cellY >> 1 << 8 | cellX >> 1;

export function encodeJson(value: unknown): Uint8Array {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return encodeAscii(JSON.stringify(value).replace(/[^ -~]/g, escape));
}

export const decodeJson = (bytes: Uint8Array): unknown => JSON.parse(decodeAscii(bytes));
