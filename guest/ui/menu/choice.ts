/** A card of entries to choose among, just large enough to hold them. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import { menuWord } from "../../data/language.ts";
import type { Ui } from "../context.ts";
import type { Words } from "../view/font.ts";
import {
  align,
  BOTTOM_RIGHT,
  type Layout,
  type Rect,
  TOP_LEFT,
  TOP_RIGHT,
} from "../view/layout.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import { FROM_BELOW, FROM_LEFT, FROM_RIGHT } from "../view/screen.ts";
import { ENTRIES_PADDING, type Entry, paintEntries, rowsIn, widthFor } from "./entries.ts";
import { type MenuModel, openMenu } from "./menu.ts";

const PLACES = {
  answer: { area: "answers", alignment: BOTTOM_RIGHT, entrance: FROM_BELOW },
  left: { area: "stage", alignment: TOP_LEFT, entrance: FROM_LEFT },
  right: { area: "corner", alignment: TOP_RIGHT, entrance: FROM_RIGHT },
} as const;
const LEAST_WIDTH = 84;
const SCROLLING_WIDTH = 16;

export interface Choice extends Omit<MenuModel, "count"> {
  /** By the talk box, unless it is in one of the top corners. */
  readonly place?: keyof typeof PLACES;
  /** The area to stand in, if not that of its place. */
  within?(layout: Layout): Rect;
  /** A tap anywhere else is B. */
  readonly isEasilyLeft?: boolean;
}

/** The entry chosen with A, or nothing. The card stays on the screen, for what follows from it. */
export function* openChoice(
  game: Ui,
  choice: Choice,
  options: readonly (Words | Entry)[],
): Script<number | undefined> {
  const entries = options.map((one) =>
    typeof one !== "string" && "label" in one ? one : { label: one }
  );
  const { area, alignment, entrance } = PLACES[choice.place ?? "answer"];
  const count = entries.length;
  let widest = 0;
  const paint = (painter: Painter, cursor: Cursor) => {
    const { layout } = painter;
    const room = choice.within?.(layout) ?? layout[area];
    widest ||= Math.max(LEAST_WIDTH, ...entries.map((entry) => widthFor(painter, entry)));
    const rows = Math.min(entries.length, rowsIn(painter, room.height));
    const width = Math.min(
      widest + (rows < entries.length ? SCROLLING_WIDTH : 0),
      room.width,
    );
    const card = align(
      room,
      alignment,
      width,
      rows * layout.rowHeight + 2 * ENTRIES_PADDING,
    );
    if (choice.isEasilyLeft) painter.button(layout.screen, BUTTONS.B);
    painter.button(card, 0);
    painter.card(card);
    paintEntries(painter, card, entries.length, (index) => entries[index], cursor);
  };
  game.textBox.markRead();
  const { index, button } = yield* openMenu(game, { ...choice, count, entrance, paint });
  return button === BUTTONS.A ? index : undefined;
}

/** As `openChoice`, but the card goes once it has its answer. */
export function* choose(
  game: Ui,
  choice: Choice,
  options: readonly (Words | Entry)[],
): Script<number | undefined> {
  const index = yield* openChoice(game, choice, options);
  game.display.screen.hide(choice.name);
  return index;
}

/** `YesNoChoice`, for the question that the talk box holds. B is no. */
export function* yesOrNo(game: Ui, name = "yesNo"): Script<boolean> {
  return (yield* choose(game, { name }, [menuWord("yes"), menuWord("no")])) === 0;
}
