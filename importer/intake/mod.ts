/** Finds the clean image in whatever file a player has, or says what that file is. */

import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "../../schema/input-error.ts";
import { RELEASE_IDS, type ReleaseId, RELEASES } from "../../schema/releases.ts";
import { COPIER_HEADER_BYTES, describeFile, describeGame } from "./describe.ts";
import { checkSize, refusal, ROM_BYTES } from "./limits.ts";
import { isZip, unzip } from "./zip.ts";

export { checkSize, MAX_ROM_BYTES, refusal, ROM_BYTES } from "./limits.ts";
export { isZip, unzip } from "./zip.ts";

export interface Dump {
  readonly version: ReleaseId;
  /** The clean image, whose SHA-1 has been checked. */
  readonly rom: Uint8Array;
  /** What was unpacked or trimmed to get it, as sentences for the player. */
  readonly notes: readonly string[];
}

/** The accepted images, by SHA-1. */
export type Hashes = Readonly<Record<string, ReleaseId | undefined>>;
const HASHES: Hashes = Object.fromEntries(RELEASE_IDS.map((id) => [RELEASES[id].sha1, id]));

const MOST_NAMES_LISTED = 5;

function describeTail(tail: Uint8Array, rom: Uint8Array): string {
  if (tail.every((byte) => byte === tail[0])) return "padding";
  return tail.every((byte, i) => byte === rom[i % ROM_BYTES]) ? "mirrored data" : "other data";
}

function findImage(file: Uint8Array, hashes: Hashes): Dump | undefined {
  for (const start of [0, COPIER_HEADER_BYTES]) {
    if (file.length < start + ROM_BYTES) break;
    const rom = file.slice(start, start + ROM_BYTES);
    const version = hashes[bytesToHex(sha1(rom))];
    if (!version) continue;
    const tail = file.subarray(start + ROM_BYTES);
    const notes = start > 0 ? [`Trimmed a ${start}-byte copier header.`] : [];
    if (tail.length > 0) {
      const size = tail.length.toLocaleString("en-US");
      notes.push(`Trimmed ${size} bytes of ${describeTail(tail, rom)} after the 1 MiB image.`);
    }
    return { version, rom, notes };
  }
}

/** A name from an archive, with any control character escaped. */
const quoted = (name: string) => JSON.stringify(name);

function describeZip(files: [string, Uint8Array][]): string {
  if (files.length === 0) return "This zip is empty.";
  const games = files.filter(([, bytes]) => describeGame(bytes));
  const shown = games.length > 0 ? games : files;
  const lines = shown.slice(0, MOST_NAMES_LISTED)
    .map(([name, bytes]) => `${quoted(name)} is ${describeFile(bytes)}.`);
  if (shown.length > lines.length) lines.push(`There are ${shown.length - lines.length} more.`);
  return `In this zip, ${lines.join(" ")}`;
}

function takeFromZip(zip: Uint8Array, hashes: Hashes): Dump {
  const files = unzip(zip);
  const dumps = files.flatMap(([name, bytes]) => {
    const dump = findImage(bytes, hashes);
    return dump ? [{ name, dump }] : [];
  });
  if (dumps.length === 0) throw refusal(describeZip(files));
  const [{ name, dump }] = dumps;
  if (dumps.some((other) => other.dump.version !== dump.version)) {
    const list = dumps.map(({ name, dump }) => `${quoted(name)} (${RELEASES[dump.version].title})`);
    throw new InputError(
      `This zip holds more than one game: ${list.join(", ")}. ` +
        "To choose, unzip it and give the file that you want to play.",
    );
  }
  return { ...dump, notes: [`Using ${quoted(name)} from the zip.`, ...dump.notes] };
}

/**
 * Takes a dump that is bare or zipped, with or without a copier header or padding. Its name and
 * extension play no part. Anything else throws an `InputError` that says what it is.
 */
export function takeRom(file: Uint8Array, hashes = HASHES): Dump {
  checkSize(file.length);
  if (isZip(file)) return takeFromZip(file, hashes);
  const dump = findImage(file, hashes);
  if (!dump) throw refusal(`This is ${describeFile(file)}.`);
  return dump;
}
