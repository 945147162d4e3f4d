/** Says what a file is, from its header, when it is not a dump that we accept. */

import { LANGUAGE_NAMES } from "../../schema/languages.ts";
import { GAME_IDS, type GameId, GAMES, RELEASE_IDS, RELEASES } from "../../schema/releases.ts";
import { ROM_BYTES } from "./limits.ts";
import { faultIn, type Outlines } from "./randomised/mod.ts";
import type { Outline } from "./randomised/outline.ts";
import { startsWith } from "./zip.ts";

export const COPIER_HEADER_BYTES = 512;
const HEADER_END = 0x150;

/** Saves are 32 KiB, with or without a clock's footer, or are padded by the emulator. */
const SAVE_SIZES = [32_768, 32_812, 32_816, 65_536, 131_072];

const magic = (text: string) => Array.from(text, (character) => character.charCodeAt(0));
const OTHER_FORMATS: [magic: number[], description: string][] = [
  [magic("7z\xbc\xaf"), "a 7z archive. Unpack it first"],
  [magic("Rar!"), "a RAR archive. Unpack it first"],
  [magic("\x1f\x8b"), "a gzip archive. Unpack it first"],
  [magic("\xfd7zXZ"), "an xz archive. Unpack it first"],
  [magic("PK\x03\x04"), "a zip inside a zip. Unpack it first"],
  [magic("PATCH"), "an IPS patch, not a ROM"],
  [magic("BPS1"), "a BPS patch, not a ROM"],
  [magic("UPS1"), "a UPS patch, not a ROM"],
  [magic("NES\x1a"), "an NES game"],
];

/** The language that each global checksum in the header belongs to. */
const LANGUAGES: Record<number, string> = {
  0x91e6: "English",
  0x9d0a: "English",
  0x047c: "English",
  0x7afc: "French",
  0x56a4: "French",
  0x5cdc: "German",
  0x2ebc: "German",
  0x89d2: "Italian",
  0x5e9c: "Italian",
  0x384a: "Spanish",
  0x14d7: "Spanish",
};

/** The printable characters that a field starts with. */
const field = (bytes: Uint8Array, start: number, length: number) =>
  String.fromCharCode(...bytes.subarray(start, start + length)).match(/^[ -~]*/)![0].trim();

const count = (bytes: number) => `${bytes.toLocaleString("en-US")} byte${bytes === 1 ? "" : "s"}`;

function gameBoyTitle(bytes: Uint8Array): string | undefined {
  if (bytes.length < HEADER_END) return undefined;
  const title = field(bytes, 0x134, 15);
  const checksum = bytes.subarray(0x134, 0x14d).reduce((sum, byte) => sum - byte - 1, 0) & 0xff;
  const plausible = /^[A-Z0-9]/.test(title) && bytes[0x148] <= 8 && checksum === bytes[0x14d];
  return plausible || /^POKEMON[ _][A-Z]{3}/.test(title) && bytes[0x148] <= 8 ? title : undefined;
}

/** The game that an image's header names. */
export function gameIn(bytes: Uint8Array): GameId | undefined {
  const title = gameBoyTitle(bytes);
  return GAME_IDS.find((id) => GAMES[id].headerTitle === title);
}

function describeRelease(bytes: Uint8Array, id: GameId, outline?: Outline): string {
  const game = GAMES[id].title;
  if (bytes[0x14a] === 0) return `the Japanese ${game}`;
  const language = LANGUAGES[bytes[0x14e] << 8 | bytes[0x14f]];
  const isPlayed = RELEASE_IDS.map((release) => RELEASES[release]).some((release) =>
    release.game === id && LANGUAGE_NAMES[release.language] === language
  );
  if (language && !isPlayed) return `the ${language} ${game}`;
  if (bytes.length < ROM_BYTES) {
    return `a truncated ${game}, ${count(bytes.length)} of ${count(ROM_BYTES)}. Dump it again`;
  }
  const how = language ? "patched or damaged" : "patched, damaged or in another language";
  const fault = language === LANGUAGE_NAMES.en
    ? outline && faultIn(bytes.subarray(0, ROM_BYTES), outline)
    : "only the English games play randomised";
  const why = fault ? `, and ${fault}` : "";
  return `${game} by its header, but ${how}: its SHA-1 is not the original's${why}`;
}

/** The game that a file holds, as a noun phrase, or undefined if it has no cartridge header. */
export function describeGame(file: Uint8Array, outlines: Outlines = {}): string | undefined {
  for (const bytes of [file, file.subarray(COPIER_HEADER_BYTES)]) {
    const [title, id] = [gameBoyTitle(bytes), gameIn(bytes)];
    if (id) return describeRelease(bytes, id, outlines[id]);
    // The translations have their language's letter in the title.
    if (title?.startsWith("POKEMON YEL")) return "a European Pokémon Yellow";
    if (title) return `another Game Boy game, "${title}"`;
  }
  if (file[0xb2] === 0x96 && /^[A-Z0-9]{4}$/.test(field(file, 0xac, 4))) {
    return `a Game Boy Advance (GBA) game, "${field(file, 0xa0, 12)}"`;
  }
}

/** What any file is, as a noun phrase. */
export function describeFile(file: Uint8Array, outlines: Outlines): string {
  if (file.length === 0) return "an empty file";
  const known = OTHER_FORMATS.find(([magic]) => startsWith(file, magic))?.[1] ??
    describeGame(file, outlines);
  if (known) return known;
  if (SAVE_SIZES.includes(file.length)) return "a save file (.sav) by its size, not a ROM";
  return `not a Game Boy ROM: it has ${count(file.length)} and no cartridge header`;
}
