/**
 * What mods keep with a game. It lies between the Hall of Fame and `sGameData`, where the cartridge
 * neither reads nor writes, so it goes wherever the save does and outlasts play without the mods.
 */

import { crc32 } from "../crc32.ts";
import { decodeJson, encodeJson, type ModState } from "../records/mods.ts";
import { struct } from "../struct.ts";
import { AT } from "./layout.ts";

/** "VXM1". The digit is the format's version. */
const MAGIC = 0x314d5856;
const HALL_OF_FAME_BYTES = 50 * 96;

const Header = struct("What comes before the notes' JSON.", {
  magic: "u32",
  crc: "u32",
  bytes: "u16",
  /** A new game on the cartridge leaves the last one's notes lying. */
  playerId: "u16",
});

const HEADER_AT = AT.sHallOfFame + HALL_OF_FAME_BYTES;
const JSON_AT = HEADER_AT + Header.bytes;
export const MOST_NOTE_BYTES = AT.sGameData - JSON_AT;

export interface ModNotes {
  /** Every mod that the game has been saved with: the flags that are set, and its state. */
  readonly mods: Record<string, { flags: string[]; state: ModState } | undefined>;
  /** Where the player really stands. It holds while the save has them `at` the same cell. */
  place?: {
    readonly map: string;
    readonly cellX: number;
    readonly cellY: number;
    readonly travel: string;
    readonly lastMap: number;
    readonly at: string;
  };
}

const playerOf = (image: Uint8Array) => image[AT.wPlayerID] << 8 | image[AT.wPlayerID + 1];

export function readModNotes(image: Uint8Array): ModNotes {
  // A damaged save may be of any length.
  if (image.length < AT.sGameData) return { mods: {} };
  const { magic, crc, bytes, playerId } = Header.decode(image, HEADER_AT);
  const json = image.subarray(JSON_AT, JSON_AT + Math.min(bytes, MOST_NOTE_BYTES));
  if (magic !== MAGIC || playerId !== playerOf(image) || crc !== crc32(json)) return { mods: {} };
  try {
    const { mods, place } = decodeJson(json) as ModNotes;
    return { mods: { ...mods }, place };
  } catch {
    return { mods: {} };
  }
}

/** Says whether they fitted. If not, nothing is written. */
export function writeModNotes(image: Uint8Array, notes: ModNotes): boolean {
  const json = encodeJson(notes);
  if (json.length > MOST_NOTE_BYTES) return false;
  const header = { magic: MAGIC, crc: crc32(json), bytes: json.length, playerId: playerOf(image) };
  image.set(Header.encode([header]), HEADER_AT);
  image.set(json, JSON_AT);
  return true;
}

/** The mods that a save was made with. Only what could be a mod's name is fit to show. */
export function modsInSave(image: Uint8Array): string[] {
  return Object.keys(readModNotes(image).mods).filter((name) => /^[a-z0-9-]{1,32}$/.test(name));
}

/** What to tell a player whose save was made with mods that are not among those `present`. */
export function missingModsNote(image: Uint8Array, present: readonly string[]): string | undefined {
  const missing = modsInSave(image).filter((name) => !present.includes(name));
  if (missing.length === 0) return;
  return `This save was made with the mod${missing.length > 1 ? "s" : ""} ${missing.join(", ")}. ` +
    "It plays on without, and keeps all that they remember for when they are back.";
}
