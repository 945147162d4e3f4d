/** The look of the main menu, which stands under the logo with the saved game's card. */

import { BUTTONS } from "../../../../schema/host.ts";
import { ENTRIES_PADDING, type Entry, paintEntries } from "../../../ui/menu/entries.ts";
import { align, GAP, inset, type Layout, type Rect, rect } from "../../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../../ui/view/painter.ts";
import { TITLE_WORDS } from "../../../ui/words/title.ts";
import { CARD_HEIGHT, CARD_WIDTH, paintSaveCard, type SaveCard } from "./save-card.ts";

const MENU_WIDTH = 236;
const UPRIGHT_WIDTH = 272;
const PLAY_WIDTH = 80;

/**
 * Places a card of some size and the saved game's at the foot of the page: side by side, or upright
 * the one under the other.
 */
function pair({ page, isUpright }: Layout, width: number, height: number): [Rect, Rect] {
  if (isUpright) {
    const own = align(page, [1, 2], UPRIGHT_WIDTH, height);
    return [own, rect(own.x, own.y - GAP - CARD_HEIGHT, UPRIGHT_WIDTH, CARD_HEIGHT)];
  }
  const both = align(page, [1, 2], width + GAP + CARD_WIDTH, CARD_HEIGHT);
  return [align(both, [2, 2], width, height), align(both, [0, 2], CARD_WIDTH, CARD_HEIGHT)];
}

export function paintMainMenu(
  painter: Painter,
  entries: readonly Entry[],
  cursor: Cursor,
  card: SaveCard | undefined,
): void {
  const { layout } = painter;
  const height = entries.length * layout.rowHeight + 2 * ENTRIES_PADDING;
  const hasRoom = layout.isUpright || layout.page.width >= MENU_WIDTH + GAP + CARD_WIDTH;
  const [paired, beside] = pair(layout, MENU_WIDTH, height);
  const menu = card && hasRoom ? paired : align(layout.page, [1, 2], MENU_WIDTH, height);
  painter.card(menu);
  paintEntries(painter, menu, entries.length, (index) => entries[index], cursor);
  if (card && hasRoom) paintSaveCard(painter, beside, card);
}

export function paintContinue(painter: Painter, card: SaveCard, cursor: Cursor): void {
  const height = painter.layout.rowHeight + 2 * ENTRIES_PADDING;
  const width = Math.max(PLAY_WIDTH, painter.measure(TITLE_WORDS.play) + 2 * ENTRIES_PADDING);
  const [button, beside] = pair(painter.layout, width, height);
  paintSaveCard(painter, beside, card);
  painter.button(beside, BUTTONS.A);
  painter.card(button);
  painter.entry(inset(button, ENTRIES_PADDING), 0, cursor);
  painter.centred(TITLE_WORDS.play, button.x + (button.width >> 1), button.y + (height - 14 >> 1));
}
