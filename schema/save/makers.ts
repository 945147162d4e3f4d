/**
 * Which releases can have made a save. All of them lay it out alike, but it holds pointers into the
 * ROM, to the current map's blocks and script and to its tileset. On many maps those differ.
 */

import { crc32 } from "../crc32.ts";
import { RELEASE_IDS, type ReleaseId, RELEASES } from "../releases.ts";
import { AT } from "./layout.ts";
import signatures from "./signatures.json" with { type: "json" };

const DIGITS = 6;

/** A hash of the pointers in a map's header and its tileset's, as RAM holds them. */
export function signatureOf(header: ArrayLike<number>, tileset: ArrayLike<number>): string {
  const pointers = [3, 4, 7, 8].map((at) => header[at])
    .concat([1, 2, 3, 4, 5, 6].map((at) => tileset[at]));
  return crc32(Uint8Array.from(pointers)).toString(16).padStart(8, "0").slice(0, DIGITS);
}

/** None for the demo's, for one of an unknown release, or for one whose pointers were edited. */
export function makersOf(image: Uint8Array): ReleaseId[] {
  const signature = signatureOf(image.subarray(AT.wCurMapHeader), image.subarray(AT.wTilesetBank));
  return RELEASE_IDS.filter((id) =>
    signatures[RELEASES[id].saveLayout].some((line) => line.includes(signature))
  );
}
