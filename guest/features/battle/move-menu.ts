/** `MoveSelectionMenu`, with what each move would do to this foe. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { BattleData } from "../../data/battle-data.ts";
import {
  type Battle,
  type Choice,
  effectOn,
  keepsMoves,
  swapMoves,
} from "../../rules/battle/mod.ts";
import { MOVE_SLOTS, moveCount, PP_BITS } from "../../rules/party/moves.ts";
import type { Ui } from "../../ui/context.ts";
import { ENTRIES_PADDING } from "../../ui/menu/entries.ts";
import { openMenu } from "../../ui/menu/menu.ts";
import {
  knownMoveFacts,
  type MoveFacts,
  type MoveNote,
  paintMoveCard,
  paintMoveLine,
  TALL_ROW,
} from "../../ui/menu/move-card.ts";
import { paintMoves } from "../../ui/menu/move-list.ts";
import { align, BOTTOM_LEFT, BOTTOM_RIGHT, GAP, rect } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { BATTLE_WORDS } from "../../ui/words/battle.ts";
import { placesOn } from "./places.ts";

const { A, B, SELECT } = BUTTONS;
const NAME = "moves";
const LIST_WIDTH = 302;
const LEAST_CARD_WIDTH = 140;
const TALLEST_ROW = 44;
const LINE_HEIGHT = 21;

export function* pickMove(game: Ui, battle: Battle): Script<Choice> {
  const { data: { battleData }, display: { screen }, textBox } = game;
  const { player } = battle;
  textBox.dismiss();
  let marked: number | undefined;
  while (true) {
    const moves: MoveFacts[] = [];
    for (let slot = 0, count = moveCount(player); slot < count; slot++) {
      moves.push(knownMoveFacts(battleData, player, slot, noteOn(battleData, battle, slot)));
    }
    const { index, button } = yield* openMenu(game, {
      name: NAME,
      count: moves.length,
      start: player.selectedSlot,
      wraps: true,
      buttons: A | B | SELECT,
      marked,
      paint: (painter, cursor) => paintMenu(painter, moves, cursor),
    });
    if (button !== SELECT) {
      screen.hide(NAME);
      textBox.blank();
      return { kind: button === A ? "fight" : "hover", slot: index };
    }
    if (keepsMoves(game.data.battleData, battle, battle.player.slot)) continue;
    if (marked !== undefined) swapMoves(battle, marked, index);
    marked = marked === undefined ? index : undefined;
  }
}

function noteOn(
  battleData: BattleData,
  { player, enemy }: Battle,
  slot: number,
): MoveNote | undefined {
  const refusal = player.volatile.disabled?.slot === slot
    ? BATTLE_WORDS.disabled
    : (player.pp[slot] & PP_BITS) === 0 && BATTLE_WORDS.noPp;
  if (refusal) return { mark: "✕", meaning: refusal, colour: COLOURS.red };
  // It would give away what the ghost is.
  if (enemy.shown?.guise === "ghost") return;
  const hundredths = effectOn(battleData, player.moves[slot], enemy);
  const words = BATTLE_WORDS.effects[hundredths];
  const colour = hundredths > 100 ? COLOURS.green : hundredths > 0 ? COLOURS.orange : COLOURS.grey;
  return words && { mark: words[0], meaning: words[1], colour };
}

/** Tall rows say it all. Beside short ones is a card for the cursor's move, or else a line over them. */
function paintMenu(painter: Painter, moves: readonly MoveFacts[], cursor: Cursor): void {
  const { menus } = placesOn(painter.layout);
  const cardWidth = menus.width - LIST_WIDTH - GAP;
  const hasCard = cardWidth >= LEAST_CARD_WIDTH;
  const fitting = (menus.height - 2 * ENTRIES_PADDING) / MOVE_SLOTS | 0;
  const row = Math.min(fitting, hasCard ? TALL_ROW - 4 : TALLEST_ROW);
  const height = MOVE_SLOTS * row + 2 * ENTRIES_PADDING;
  const list = align(menus, BOTTOM_LEFT, hasCard ? LIST_WIDTH : menus.width, height);
  const move = moves[cursor.index] as MoveFacts | undefined;
  if (move && hasCard) paintMoveCard(painter, align(menus, BOTTOM_RIGHT, cardWidth, height), move);
  else if (move && row < TALL_ROW) {
    painter.card(rect(list.x, list.y - LINE_HEIGHT + 2, list.width, LINE_HEIGHT));
    paintMoveLine(painter, list.x + 19, list.y - LINE_HEIGHT + 7, move);
  }
  painter.card(list);
  paintMoves(painter, list, moves, cursor);
}
