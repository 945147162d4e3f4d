/** `DisplayListMenuID`: a page with a list that scrolls and ends in CANCEL. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import { menuWord } from "../../data/language.ts";
import type { Ui } from "../context.ts";
import type { Words } from "../view/font.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import { type Colour, COLOURS } from "../view/theme.ts";
import { type Entry, paintEntries } from "./entries.ts";
import { openMenu } from "./menu.ts";

const { A, B, SELECT, START } = BUTTONS;
/** The cartridge's list shows four lines, and its cursor reaches the first three. */
const CURSOR_LINES = 3;

/** The last entry of a list. */
export function cancelEntry(label: Words = menuWord("cancel")): Entry {
  return { label, colour: COLOURS.faintInk };
}

/** Where a list was left. Keep one to have it open there again. */
export interface ListPlace {
  index: number;
  /** The cartridge's top line, to which some menus put the cursor back. */
  scroll: number;
}

export interface ScrollList {
  readonly name: string;
  readonly title: Words;
  readonly accent: Colour;
  /** Without CANCEL. It is read again at each painting. */
  count(): number;
  /** Given this, the title's band says how full the list is. */
  readonly capacity?: number;
  entry(index: number): Entry;
  /** In place of CANCEL. */
  readonly wayOut?: Words;
  /** Paints more about the entry under the cursor, in `layout.aside` or `layout.talk`. */
  describe?(painter: Painter, index: number): void;
  /** Given this, SELECT marks one entry and then another. */
  swap?(first: number, second: number): void;
  /** What START does to an entry. */
  onStart?(index: number): void;
}

/** The entry chosen, or nothing. The list stays on the screen. */
export function* chooseFromList(
  game: Ui,
  list: ScrollList,
  place: ListPlace = { index: 0, scroll: 0 },
): Script<number | undefined> {
  const wayOut = cancelEntry(list.wayOut);
  const paint = (painter: Painter, cursor: Cursor) => {
    const { title, accent, capacity } = list;
    const count = list.count();
    painter.veil(game.display.showsArena);
    const note = capacity ? `${count}/${capacity}` : undefined;
    const paper = painter.titledCard(painter.layout.main, accent, title, note);
    const entryAt = (index: number) => index < count ? list.entry(index) : wayOut;
    paintEntries(painter, paper, count + 1, entryAt, cursor, place.scroll + 1);
    if (cursor.index < count) list.describe?.(painter, cursor.index);
  };
  for (let marked: number | undefined;;) {
    const count = list.count();
    const { index, button } = yield* openMenu(game, {
      name: list.name,
      isPage: true,
      count: count + 1,
      start: place.index,
      marked,
      buttons: A | B | SELECT | (list.onStart ? START : 0),
      hover: (index) => follow(place, index, count),
      paint,
    });
    if (button & (A | B)) return button === A && index < count ? index : undefined;
    if (index === count) continue;
    if (button === START) list.onStart?.(index);
    else if (list.swap && index !== marked) {
      if (marked !== undefined) list.swap(marked, index);
      marked = marked === undefined ? index : undefined;
    }
  }
}

/** Scrolls as the cartridge does, to keep the cursor of a list of `count` and CANCEL in sight. */
export function follow(place: ListPlace, index: number, count: number): void {
  const scroll = Math.min(place.scroll, index, Math.max(0, count + 1 - CURSOR_LINES));
  place.index = index;
  place.scroll = Math.max(scroll, index + 1 - CURSOR_LINES);
}
