/** `StartMenu_Pokemon`. */

import { type FieldMove, fieldMovesOf } from "../items/mod.ts";
import { linesOf } from "../../ui/text/menu-text.ts";
import { PartyList } from "../../ui/menu/party-list.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { MenuContext } from "../context.ts";
import { showSummary } from "./summary.ts";
import { choose } from "../../ui/menu/choice.ts";
import type { Entry } from "../../ui/menu/entries.ts";
import { COLOURS } from "../../ui/view/theme.ts";

/** The lines of `PokemonMenuEntries`. */
const ACTIONS = ["summary", "swap", "leave"] as const;

/** Ends with what a field move goes on to do in the field, if one was used. */
export function* partyMenu(game: MenuContext): Script<Script | void> {
  const { bookmarks, progress: { party } } = game;
  if (party.length === 0) return;
  const list = new PartyList(game);
  let followUp: Script | void = undefined;
  while (!followUp) {
    const slot = yield* list.choose("PartyMenuNormalText", bookmarks.party);
    if (slot === undefined) break;
    bookmarks.party = slot;
    const action = yield* chooseAction(game, fieldMovesOf(game, slot));
    if (action === "leave") break;
    if (action === "summary") yield* showSummary(game, party[slot]);
    else if (action === "swap") yield* swap(game, list, slot);
    else if (action) followUp = yield* action.use(list);
  }
  list.close();
  return followUp;
}

/** `DisplayFieldMoveMonMenu`. */
function* chooseAction(
  game: Ui,
  moves: readonly FieldMove[],
): Script<FieldMove | typeof ACTIONS[number] | undefined> {
  const fieldMoves = moves.map(({ move }): Entry => ({
    label: game.data.battleData.move(move).displayName,
    colour: COLOURS.blue,
  }));
  const entries = [...fieldMoves, ...linesOf(game, "PokemonMenuEntries")];
  const index = yield* choose(game, { name: "partyAction" }, entries);
  if (index !== undefined) return moves[index] ?? ACTIONS[index - moves.length];
}

/** `SwitchPartyMon`. */
function* swap(game: MenuContext, list: PartyList, first: number): Script {
  const { party } = game.progress;
  if (party.length < 2) return;
  const second = yield* list.choose("PartyMenuSwapMonText", first, first);
  if (second === undefined) return;
  [party[first], party[second]] = [party[second], party[first]];
  game.bookmarks.party = second;
  // Once for each of the two.
  yield* game.speaker.playWhole("SFX_SWAP");
  game.speaker.play("SFX_SWAP");
}
