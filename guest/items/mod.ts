/** What the START menu asks of items and of the moves that work outside battle. */

import type { Game } from "../game.ts";
import type { PartyList } from "../menu/party-list.ts";
import { showTownMap } from "../screens/town-map.ts";
import type { Script } from "../script/script.ts";

/** A use ends with what to play in the field once the menus have closed, or nothing to stay. */
export type Use = Script<Script | void>;

export interface FieldMove {
  readonly move: number;
  use(list: PartyList): Use;
}

/** By the item's name. */
const ITEM_USES: Readonly<Record<string, (game: Game, index: number) => Use>> = {
  TOWN_MAP: showTownMap,
};

/** By the move's name. */
const MOVE_USES: Readonly<Record<string, (game: Game, slot: number, list: PartyList) => Use>> = {};

/** `UseItem`, on a stack of the bag. */
export function useItem(game: Game, index: number): Use {
  const use = ITEM_USES[game.data.almanac.item(game.progress.bag[index].item).name];
  return use ? use(game, index) : game.scene.say("ItemUseNotTimeText");
}

/** `GetMonFieldMoves`. */
export function fieldMovesOf(game: Game, slot: number): FieldMove[] {
  return game.progress.party[slot].moves.filter(Boolean).flatMap((move) => {
    const use = MOVE_USES[game.data.almanac.move(move).name];
    return use ? { move, use: (list) => use(game, slot, list) } : [];
  });
}
