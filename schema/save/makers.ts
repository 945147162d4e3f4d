/**
 * Which releases can have made a save. All of them lay it out alike, but it holds pointers into the
 * ROM, to the current map's blocks and script and to its tileset. On many maps those differ,
 * and Yellow's differ on all.
 */

import { crc32 } from "../crc32.ts";
import { RELEASE_IDS, type ReleaseId, RELEASES } from "../releases.ts";
import { AT } from "./layout.ts";
import signatures from "./signatures.json" with { type: "json" };

const DIGITS = 6;
const [FIRST_ROM_PAGE, LAST_ROM_PAGE] = [0x40, 0x7f];
const PIKACHU = 0x54;
/** Yellow numbers what the rival's creature will become from 1 to 3. */
const LAST_RIVAL_OF_YELLOW = 3;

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

/** The releases that can continue a save: its makers, or else those that its starters allow. */
export function continuersOf(image: Uint8Array): ReleaseId[] {
  const makers = makersOf(image);
  if (makers.length > 0) return makers;
  const starter = image[AT.wPlayerStarter];
  if (starter === 0 && image[AT.wPartyCount] === 0) return [...RELEASE_IDS];
  const isYellows = starter === PIKACHU && image[AT.wRivalStarter] <= LAST_RIVAL_OF_YELLOW;
  return RELEASE_IDS.filter((id) => (RELEASES[id].game === "yellow") === isYellows);
}

/** What to tell a player whose save points into a ROM that is not known. Editors often leave none. */
export function unknownMakerNote(image: Uint8Array): string | undefined {
  const page = image[AT.wCurMapDataPtr + 1];
  if (!(page >= FIRST_ROM_PAGE && page <= LAST_ROM_PAGE) || makersOf(image).length > 0) return;
  return "This save was made with another language, a changed game or an editor. It is read as " +
    "this cartridge's, so keep a copy for wherever it came from.";
}
