/** `StartMenu_Pokemon`. */

import { UI_COLUMNS, UI_ROWS } from "../../../schema/ops.ts";
import { type FieldMove, fieldMovesOf } from "../items/mod.ts";
import { linesOf, openPanel } from "../../ui/menu/panel.ts";
import { PartyList } from "../../ui/menu/party-list.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { MenuContext } from "../context.ts";
import { showSummary } from "./summary.ts";

/** The lines of `PokemonMenuEntries`. */
const ACTIONS = ["summary", "swap", "leave"] as const;
const NARROWEST_BOX = 9;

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

/** `DisplayFieldMoveMonMenu`. The list's icons lie left of the widest box. */
function* chooseAction(
  game: Ui,
  moves: readonly FieldMove[],
): Script<FieldMove | typeof ACTIONS[number] | undefined> {
  const { data, display: { grid } } = game;
  const names = moves.map(({ move }) => data.battleData.move(move).displayName);
  const lines = [...names, ...linesOf(game, "PokemonMenuEntries")];
  const width = Math.max(NARROWEST_BOX, ...names.map(({ length }) => length + 3));
  const [left, row] = [UI_COLUMNS - width, UI_ROWS - 2 * lines.length];
  const top = row - (moves.length > 0 ? 2 : 1);
  const box = [left, top, width, UI_ROWS - top] as const;
  const covered = grid.save();
  const index = yield* openPanel(game, { name: "partyAction", box, column: left + 1, row }, lines);
  grid.restore(covered);
  if (index !== undefined) return moves[index] ?? ACTIONS[index - moves.length];
}

/** `SwitchPartyMon`. */
function* swap(game: MenuContext, list: PartyList, first: number): Script {
  const { party } = game.progress;
  if (party.length < 2) return;
  list.marked = first;
  const second = yield* list.choose("PartyMenuSwapMonText", first);
  list.marked = undefined;
  if (second === undefined) return;
  [party[first], party[second]] = [party[second], party[first]];
  game.bookmarks.party = second;
  yield* game.speaker.finish();
  game.speaker.play("SFX_SWAP");
}
