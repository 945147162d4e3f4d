/** The look of a column of entries, which every plain menu and list shares. */

import type { Words } from "../view/font.ts";
import { type Rect, rect } from "../view/layout.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import { type Colour, COLOURS, TEXT, textStyle } from "../view/theme.ts";

export interface Entry {
  readonly label: Words;
  /** In a column of its own, before the label. */
  readonly number?: string;
  /** At the right, such as a price. */
  readonly detail?: Words;
  /** In small letters, before the detail. Only a page's list has room for it. */
  readonly caption?: Words;
  /** One of `SYMBOLS`, before the label. */
  readonly symbol?: readonly [character: string, colour: Colour];
  /** Of the label, if not ink: faint for a way out, or an accent for what is special. */
  readonly colour?: Colour;
}

/** Between a card's edge and its entries. */
export const ENTRIES_PADDING = 5;
const TEXT_PADDING = 8;
const SYMBOL_WIDTH = 22;
const NUMBER_WIDTH = 56;
const DETAIL_GAP = 12;
const CAPTION_GAP = 4;
const SCROLL_BAR_WIDTH = 16;

/** How wide a card must be to show an entry whole. */
export function widthFor(painter: Painter, { label, detail, symbol }: Entry): number {
  return painter.measure(label) + (detail ? DETAIL_GAP + painter.measure(detail) : 0) +
    (symbol ? SYMBOL_WIDTH : 0) + 2 * (TEXT_PADDING + ENTRIES_PADDING);
}

export function rowsIn({ layout }: Painter, height: number): number {
  return (height - 2 * ENTRIES_PADDING) / layout.rowHeight | 0;
}

/** Fills a card with as many entries as fit, around the one at `middle`. */
export function paintEntries(
  painter: Painter,
  card: Rect,
  count: number,
  entryAt: (index: number) => Entry,
  cursor: Cursor,
  middle = cursor.index,
): void {
  const fitting = rowsIn(painter, card.height);
  const rows = Math.min(count, fitting);
  const rowHeight = (card.height - 2 * ENTRIES_PADDING) / fitting | 0;
  const first = Math.max(0, Math.min(middle - (rows - 1 >> 1), count - rows));
  const width = card.width - 2 * ENTRIES_PADDING - (rows < count ? SCROLL_BAR_WIDTH : 0);
  const x = card.x + ENTRIES_PADDING, top = card.y + ENTRIES_PADDING;
  for (let row = 0; row < rows; row++) {
    const area = rect(x, top + row * rowHeight, width, rowHeight);
    painter.entry(area, first + row, cursor);
    paintEntry(painter, area, entryAt(first + row));
  }
  if (rows === count) return;
  const track = rect(x + width, top, SCROLL_BAR_WIDTH, rows * rowHeight);
  paintScrollBar(painter, track, first, rows, count);
}

export function paintEntry(painter: Painter, area: Rect, entry: Entry): void {
  const { label, number, detail, caption, symbol, colour } = entry;
  const y = area.y + (area.height - 14 >> 1), right = area.x + area.width - TEXT_PADDING;
  const x = area.x + TEXT_PADDING + (number ? NUMBER_WIDTH : 0) + (symbol ? SYMBOL_WIDTH : 0);
  const end = right - (detail ? DETAIL_GAP + painter.measure(detail) : 0);
  const room = end - x - (caption ? CAPTION_GAP + painter.measure(caption, TEXT.small) : 0);
  if (number) painter.text(number, area.x + TEXT_PADDING, y, TEXT.faint);
  painter.text(label, x, y, colour ? textStyle(colour) : TEXT.body, room);
  if (symbol) painter.text(symbol[0], x - SYMBOL_WIDTH, y, textStyle(symbol[1]));
  if (caption) painter.right(caption, end, y + 7, TEXT.small);
  if (detail) painter.right(detail, right, y, TEXT.faint);
}

/** A tap on either half of it turns to the rows before or after. `entryOn` is for lists with headings. */
export function paintScrollBar(
  painter: Painter,
  { x, y, width, height }: Rect,
  first: number,
  rows: number,
  count: number,
  entryOn = (row: number) => row,
): void {
  const length = height - 24, half = height >> 1;
  const thumb = Math.max(12, length * rows / count | 0);
  const travelled = (length - thumb) * first / (count - rows) | 0;
  painter.box(rect(x + 7, y + 12, 5, length), COLOURS.well, 1);
  painter.box(rect(x + 7, y + 12 + travelled, 5, thumb), COLOURS.grey, 1);
  if (first > 0) painter.text("▲", x + 6, y + 2, TEXT.caption);
  if (first + rows < count) painter.text("▼", x + 6, y + height - 9, TEXT.caption);
  const reach = width + ENTRIES_PADDING;
  painter.button(rect(x, y, reach, half), 0, entryOn(Math.max(0, first - (rows >> 1))));
  painter.button(
    rect(x, y + half, reach, half),
    0,
    entryOn(Math.min(count - 1, first + rows + (rows >> 1) - 2)),
  );
}
