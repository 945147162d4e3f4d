/** `MoveSelectionMenu`. The type and PP are beside the list, where they hide no fighter. */

import { BUTTONS } from "../../../schema/host.ts";
import { HOLLOW_ARROW_TILE, moveCursor } from "../../ui/menu/cursor.ts";
import { write } from "../../ui/menu/write.ts";
import { mostPp, MOVE_SLOTS, moveCount, PP_BITS } from "../../rules/party/moves.ts";
import type { Script } from "../../base/script.ts";
import { type Battle, type Choice, swapMoves } from "../../rules/battle/mod.ts";
import type { Ui } from "../../ui/context.ts";
import { FloatingPanel } from "./floating-panel.ts";
import { SLOTS } from "./slots.ts";

const { A, B, SELECT } = BUTTONS;
const FIRST_ROW = 13;

export function* pickMove(game: Ui, battle: Battle): Script<Choice> {
  const { data: { battleData }, display: { grid, sprites }, textBox } = game;
  const { player } = battle;
  const panel = new FloatingPanel(sprites, SLOTS.movePanel);
  let marked = -1;

  const hover = (slot: number) => {
    if (marked >= 0) grid.set(5, FIRST_ROW + marked, HOLLOW_ARROW_TILE);
    panel.draw(-39, 103, 72, 34, 0, () => {
      if (player.volatile.disabled?.slot === slot) return panel.write(0, 10, "disabled");
      panel.write(0, 0, "TYPE/");
      panel.write(0, 10, battleData.type(battleData.move(player.moves[slot]).type).displayName);
      const points = `${player.pp[slot] & PP_BITS}/${mostPp(battleData, player, slot)}`;
      panel.write(0, 20, "PP");
      panel.write(64 - 8 * points.length, 20, points);
    });
  };

  textBox.dismiss();
  while (true) {
    grid.box(4, 12, 16, 6);
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const move = player.moves[slot];
      write(grid, 6, FIRST_ROW + slot, move === 0 ? "-" : battleData.move(move).displayName);
    }
    const { index, button } = yield* moveCursor(game, {
      ...{ name: "moves", column: 5, row: FIRST_ROW, spacing: 1, wraps: true },
      ...{ count: moveCount(player), buttons: A | B | SELECT, start: player.selectedSlot, hover },
    });
    if (button !== SELECT) {
      panel.hide();
      textBox.blank();
      return { kind: button === A ? "fight" : "hover", slot: index };
    }
    if (marked >= 0) swapMoves(battle, marked, index);
    marked = marked >= 0 ? -1 : index;
  }
}
