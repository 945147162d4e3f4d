/** The look of the list of playthroughs: a row for each, to tell them apart at a glance. */

import { ICON_TEXELS } from "../../../../schema/interface.ts";
import { ENTRIES_PADDING } from "../../../ui/menu/entries.ts";
import { align, inset, type Rect, rect } from "../../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../../ui/view/painter.ts";
import { COLOURS, TEXT } from "../../../ui/view/theme.ts";
import { joined } from "../../../ui/view/font.ts";
import { TITLE_WORDS } from "../../../ui/words/title.ts";
import type { SaveCard } from "./save-card.ts";

/** A game, or the word for why there is none. */
export type Row = SaveCard | string;

const HEADING_HEIGHT = 22;
const TALLEST_ROW = 64;
/** A row this wide has room for its party at full size, between the name and the time. */
const WIDE_ROW = 450;

export function paintPlaythroughs(
  painter: Painter,
  rows: readonly Row[],
  chosen: number,
  cursor: Cursor,
): void {
  const { page } = painter.layout;
  const frame = HEADING_HEIGHT + 2 * ENTRIES_PADDING + 4;
  const height = Math.min(TALLEST_ROW, (page.height - frame) / rows.length | 0);
  const card = align(page, [1, 1], page.width, rows.length * height + frame);
  painter.veil();
  const paper = painter.titledCard(card, COLOURS.blue, TITLE_WORDS.playthroughs.heading);
  const { x, y, width } = inset(paper, ENTRIES_PADDING, ENTRIES_PADDING + 4);
  rows.forEach((row, index) => {
    const area = rect(x, y + index * height, width, height);
    const middle = area.y + (height >> 1);
    if (index > 0) painter.box(rect(x + 6, area.y, width - 12, 1), COLOURS.well);
    painter.entry(area, index, cursor);
    painter.box(
      rect(x + 6, middle - 13, 26, 26),
      index === chosen ? COLOURS.blue : COLOURS.grey,
      6,
    );
    painter.centred(String(index + 1), x + 19, middle - 7, TEXT.title);
    if (typeof row === "string") painter.text(row, x + 42, middle - 7, TEXT.faint);
    else paintGame(painter, area, row);
  });
}

function paintGame(painter: Painter, area: Rect, card: SaveCard): void {
  const { player, place, icons, figures: [badges, , time] } = card;
  const left = area.x + 42, right = area.x + area.width - 8, middle = area.y + (area.height >> 1);
  const isWide = area.width >= WIDE_ROW;
  painter.text(player.value, left, middle - 14);
  painter.text(place, left, middle + 7, TEXT.small);
  painter.right(time.value, right, middle - 14, isWide ? TEXT.body : TEXT.small);
  if (isWide) painter.right(joined(badges.title, " ", badges.value), right, middle + 7, TEXT.small);
  else painter.right(joined(badges.title, " ", badges.value), right - 44, middle - 14, TEXT.small);
  icons.forEach((icon, slot) => {
    if (isWide) painter.icon(icon, left + 128 + slot * 2 * ICON_TEXELS, middle - ICON_TEXELS);
    else painter.icon(icon, right - (icons.length - slot) * (ICON_TEXELS + 1), middle - 1, 1);
  });
}
