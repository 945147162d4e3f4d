/** Which cartridge a save is for. It tells Yellow apart, and may tell its language, but never Red from Blue. */

import { type CartridgeId, GAME_IDS, gameOf, GAMES, releaseOf } from "../../schema/releases.ts";
import { isSave, summaryOf } from "./summary.ts";

export interface GivenSave {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The cartridge whose ROM was in its zip, or came with it under the same name. */
  readonly twin?: CartridgeId;
  /** The cartridge that the player was looking at, or the only one that came with it. */
  readonly hint?: CartridgeId;
}

export interface Candidate {
  readonly id: CartridgeId;
  /** Those of its playthroughs. */
  readonly saves?: readonly Uint8Array[];
}

/**
 * The cartridges of a `shelf` that the save could be for, and which of them it is for, unless the
 * clues disagree or there is none. Throws `SaveFault`.
 */
export function ownerOf(
  { name, bytes, twin, hint }: GivenSave,
  shelf: readonly Candidate[],
): { readonly choices: CartridgeId[]; readonly owner?: CartridgeId } {
  const { isDemo, continuers, playerId } = summaryOf(bytes);
  const candidates = shelf.filter(({ id }) =>
    id === "demo" ? isDemo : !isDemo && continuers.includes(releaseOf(id))
  );
  const choices = candidates.map(({ id }) => id);
  if (isDemo) return { choices, owner: choices[0] };
  // Each clue is the cartridges that it points to.
  const clues: CartridgeId[][] = twin ? [[twin]] : [
    ...hint && choices.includes(hint) ? [[hint]] : [],
    ...GAME_IDS.filter((game) => GAMES[game].namePattern.test(name))
      .map((game) => choices.filter((id) => gameOf(id) === game)),
    ...candidates.filter(({ saves }) =>
      saves?.some((save) => isSave(save) && summaryOf(save).playerId === playerId)
    ).map(({ id }) => [id]),
  ];
  const owners = choices.filter((id) => clues.every((clue) => clue.includes(id)));
  return { choices, owner: owners.length === 1 ? owners[0] : undefined };
}
