/** Other Pokémon games whose saves have the same size, known by their own checksums. */

import { AT } from "../../../schema/save/layout.ts";
import { LIST_END } from "./encodings.ts";

const MOST_IN_PARTY = 6;
const JAPANESE = { party: 0x2ed5, checksum: 0x3594 };
/** Each keeps the sum of its bytes from `SECOND_GENERATION` up to `end`, as a word. */
const SECOND_GENERATION = 0x2009;
const LATER_GAMES = [
  { name: "Gold or Silver", end: 0x2d69, checksum: 0x2d69 },
  { name: "Crystal", end: 0x2b83, checksum: 0x2d0d },
];

/** Nothing for a save that has a party where ours do, whatever else is wrong with it. */
export function otherLayoutOf(image: Uint8Array): string | undefined {
  const hasParty = (at: number) =>
    image[at] <= MOST_IN_PARTY && image[at + 1 + image[at]] === LIST_END;
  if (hasParty(AT.wPartyCount)) return;
  const sum = (from: number, to: number) => image.subarray(from, to).reduce((a, b) => a + b);
  if (hasParty(JAPANESE.party) && (sum(AT.sGameData, JAPANESE.checksum + 1) & 0xff) === 0xff) {
    return "a Japanese cartridge";
  }
  return LATER_GAMES.find(({ end, checksum }) => {
    const kept = image[checksum] | image[checksum + 1] << 8;
    return kept !== 0 && kept === (sum(SECOND_GENERATION, end) & 0xffff);
  })?.name;
}
