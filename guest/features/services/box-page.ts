/** The page of the open box: its creatures as pictures, beside the list of their names. */

import { BUTTONS } from "../../../schema/host.ts";
import { FLIP_X } from "../../../schema/pictures.ts";
import { alongside, type Script } from "../../base/script.ts";
import { BOX_SIZE } from "../../rules/party/player.ts";
import { boxNumber } from "../../rules/save/mod.ts";
import type { Ui } from "../../ui/context.ts";
import { levelLabel } from "../../ui/menu/condition.ts";
import { type Entry, paintEntries } from "../../ui/menu/entries.ts";
import { openMenu } from "../../ui/menu/menu.ts";
import { cancelEntry } from "../../ui/menu/scroll-list.ts";
import { TALK } from "../../ui/text/talk-view.ts";
import { GAP, inset, perLayout, type Rect, rect } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { WORDS } from "../../ui/words.ts";

const PICTURE_PIXELS = 56;
/** Few creatures fill their picture, so cells may be a little smaller than one. */
const LEAST_CELL = 50;
const ROOMY_CELL = 64;
const MOST_COLUMNS = 5;
const PADDING = 5;
/** For the widest name and level. */
const LIST_WIDTH = 252;
const LEAST_LIST_HEIGHT = 176;

interface Places {
  readonly list: Rect;
  readonly pictures: Rect;
  /** Fewer than a box holds, on a small screen. */
  readonly cells: readonly Rect[];
}

/** `DisplayMonListMenu`: the place of the creature chosen, or nothing. The page stays. */
export function* chooseFromBox(game: Ui, start = 0): Script<number | undefined> {
  const { data, display: { screen }, progress } = game;
  const { box } = progress;
  const title = `${WORDS.box} ${boxNumber(progress) + 1}`;
  const entryAt = (index: number): Entry =>
    box[index]
      ? { label: box[index].nickname, caption: levelLabel(box[index].level) }
      : cancelEntry();
  const pictures: number[] = [];
  let first = 0;

  function paint(painter: Painter, cursor: Cursor): void {
    const places = placesOn(painter.layout);
    const { cells } = places;
    const count = Math.min(box.length, BOX_SIZE);
    const turnedTo = (Math.min(cursor.index, count - 1) / cells.length | 0) * cells.length;
    if (turnedTo !== first) screen.repaint(gallery);
    first = turnedTo;
    painter.veil();
    painter.card(places.pictures, COLOURS.ink, COLOURS.well);
    for (let index = Math.min(count, first + cells.length) - 1; index >= first; index--) {
      painter.button(cells[index - first], BUTTONS.A, index);
    }
    if (cursor.index < count) painter.box(cells[cursor.index - first], COLOURS.cursor, 6);
    const paper = painter.titledCard(places.list, COLOURS.teal, title, `${box.length}/${BOX_SIZE}`);
    paintEntries(painter, paper, box.length + 1, entryAt, cursor);
  }

  const gallery: View = {
    name: "boxPictures",
    paint(painter) {
      const { cells } = placesOn(painter.layout);
      cells.slice(0, Math.max(0, pictures.length - first)).forEach((cell, at) => {
        const x = cell.x + (cell.width - PICTURE_PIXELS >> 1);
        const y = cell.y +
          Math.min(cell.height - PICTURE_PIXELS, cell.height - PICTURE_PIXELS >> 1);
        painter.picture(pictures[first + at], x, y, 1, FLIP_X);
      });
    },
  };

  /** A console has time to load one picture in a frame. */
  function revealNext(): void {
    if (pictures.length >= Math.min(box.length, BOX_SIZE)) return;
    pictures.push(data.likeness(box[pictures.length].species, "front"));
    screen.show(gallery);
  }

  screen.hide(TALK);
  const menu = { name: "box", isPage: true, count: box.length + 1, start, paint };
  const { index, button } = yield* alongside(openMenu(game, menu), revealNext);
  return button === BUTTONS.A && index < box.length ? index : undefined;
}

const placesOn = perLayout(({ page, aside, isUpright }): Places => {
  const { x, y, width, height } = page;
  if (isUpright) {
    const roomy = BOX_SIZE / MOST_COLUMNS * ROOMY_CELL + 2 * PADDING;
    const pictures = rect(x, y, width, Math.min(roomy, height - GAP - LEAST_LIST_HEIGHT));
    const top = pictures.height + GAP;
    const list = rect(x, y + top, width, height - top);
    return { pictures, list, cells: cellsIn(pictures) };
  }
  const across = Math.min(MOST_COLUMNS * ROOMY_CELL + 2 * PADDING, width - GAP - LIST_WIDTH);
  const pictures = rect(x, y, across, height);
  // The aside starts below the touch button.
  const top = aside?.y ?? y;
  const list = rect(x + across + GAP, top, width - across - GAP, y + height - top);
  return { pictures, list, cells: cellsIn(pictures) };
});

function cellsIn(card: Rect): Rect[] {
  const { x, y, width, height } = inset(card, PADDING);
  const columns = Math.max(1, Math.min(MOST_COLUMNS, width / LEAST_CELL | 0));
  const rows = Math.min(Math.ceil(BOX_SIZE / columns), height / LEAST_CELL | 0);
  const [across, down] = [width / columns | 0, height / rows | 0];
  return Array.from(
    { length: columns * rows },
    (_, at) => rect(x + at % columns * across, y + (at / columns | 0) * down, across, down),
  );
}
