/** Finds the clean image in whatever file a player has, or says what that file is. */

import { InputError } from "../../schema/input-error.ts";
import {
  type DumpId,
  dumpOf,
  randomisedId,
  RELEASE_IDS,
  type ReleaseId,
  RELEASES,
} from "../../schema/releases.ts";
import { COPIER_HEADER_BYTES, describeFile, describeGame, gameIn } from "./describe.ts";
import { checkSize, refusal, ROM_BYTES } from "./limits.ts";
import { faultIn, OUTLINES, type Outlines, PATCH_NAMES, patchesIn } from "./randomised/mod.ts";
import { hashOf } from "./randomised/outline.ts";
import { isZip, unzip } from "./zip.ts";

export { checkSize, MAX_ROM_BYTES, refusal, ROM_BYTES } from "./limits.ts";
export { isZip, unzip } from "./zip.ts";

export interface Dump {
  readonly version: DumpId;
  /** The clean image, which has been identified. */
  readonly rom: Uint8Array;
  /** What was unpacked or trimmed to get it, and how it was randomised, as sentences for the player. */
  readonly notes: readonly string[];
}

/** What is accepted: the releases by SHA-1, and whatever fits an outline. */
export interface Known {
  readonly hashes: Readonly<Record<string, ReleaseId | undefined>>;
  readonly outlines: Outlines;
}

const KNOWN: Known = {
  hashes: Object.fromEntries(RELEASE_IDS.map((id) => [RELEASES[id].sha1, id])),
  outlines: OUTLINES,
};

const MOST_NAMES_LISTED = 5;

function describeTail(tail: Uint8Array, rom: Uint8Array): string {
  if (tail.every((byte) => byte === tail[0])) return "padding";
  return tail.every((byte, i) => byte === rom[i % ROM_BYTES]) ? "mirrored data" : "other data";
}

function identify(rom: Uint8Array, { hashes, outlines }: Known): [DumpId, ...notes: string[]] | [] {
  const [sha1, game] = [hashOf(rom), gameIn(rom)];
  if (hashes[sha1]) return [hashes[sha1]];
  const outline = game && outlines[game];
  if (!outline || faultIn(rom, outline)) return [];
  const patches = patchesIn(rom, outline).map((patch) => PATCH_NAMES[patch]);
  const patched = patches.length > 0
    ? `, with ${new Intl.ListFormat("en-GB").format(patches)}`
    : "";
  const note = `This is a randomised ${RELEASES[game].title}${patched}. It has saves of its own.`;
  return [randomisedId(game, sha1), note];
}

function findImage(file: Uint8Array, known: Known): Dump | undefined {
  for (const start of [0, COPIER_HEADER_BYTES]) {
    if (file.length < start + ROM_BYTES) break;
    const rom = file.slice(start, start + ROM_BYTES);
    const [version, ...notes] = identify(rom, known);
    if (!version) continue;
    const tail = file.subarray(start + ROM_BYTES);
    if (start > 0) notes.push(`Trimmed a ${start}-byte copier header.`);
    if (tail.length > 0) {
      const size = tail.length.toLocaleString("en-US");
      notes.push(`Trimmed ${size} bytes of ${describeTail(tail, rom)} after the 1 MiB image.`);
    }
    return { version, rom, notes };
  }
}

/** A name from an archive, with any control character escaped. */
const quoted = (name: string) => JSON.stringify(name);

function describeZip(files: [string, Uint8Array][], { outlines }: Known): string {
  if (files.length === 0) return "This zip is empty.";
  const games = files.filter(([, bytes]) => describeGame(bytes));
  const shown = games.length > 0 ? games : files;
  const lines = shown.slice(0, MOST_NAMES_LISTED)
    .map(([name, bytes]) => `${quoted(name)} is ${describeFile(bytes, outlines)}.`);
  if (shown.length > lines.length) lines.push(`There are ${shown.length - lines.length} more.`);
  return `In this zip, ${lines.join(" ")}`;
}

function takeFromZip(zip: Uint8Array, known: Known): Dump {
  const files = unzip(zip);
  const dumps = files.flatMap(([name, bytes]) => {
    const dump = findImage(bytes, known);
    return dump ? [{ name, dump }] : [];
  });
  if (dumps.length === 0) throw refusal(describeZip(files, known));
  const [{ name, dump }] = dumps;
  if (dumps.some((other) => other.dump.version !== dump.version)) {
    const list = dumps.map(({ name, dump }) => `${quoted(name)} (${dumpOf(dump.version).title})`);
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
export function takeRom(file: Uint8Array, known = KNOWN): Dump {
  checkSize(file.length);
  if (isZip(file)) return takeFromZip(file, known);
  const dump = findImage(file, known);
  if (!dump) throw refusal(`This is ${describeFile(file, known.outlines)}.`);
  return dump;
}
