/** `DisplayBattleMenu`: four choices in two columns, in the talk box's place. */

import { BUTTONS } from "../../../schema/host.ts";
import { delay, type Script } from "../../base/script.ts";
import { menuWord } from "../../data/language.ts";
import type { Ui } from "../../ui/context.ts";
import {
  ENTRIES_PADDING,
  type Entry,
  paintEntries,
  paintEntry,
  widthFor,
} from "../../ui/menu/entries.ts";
import { openMenu } from "../../ui/menu/menu.ts";
import { cancelEntry } from "../../ui/menu/scroll-list.ts";
import { textOf } from "../../ui/text/menu-text.ts";
import { joined } from "../../ui/view/font.ts";
import { align, BOTTOM_RIGHT, rect } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { placesOn } from "./places.ts";

const { A, DOWN, LEFT, RIGHT } = BUTTONS;
/** These are pressed more than any other entries, so they are larger. */
const EXTRA_HEIGHT = 8;
const LEAST_WIDTH = 264;
/** The ticks that a teacher's cursor rests on each entry. */
const LESSON = { onFight: 80, onItem: 50, onBall: 80, balls: "×50" };
const BRISK_LESSON = { onFight: 20, onItem: 20, onBall: 20, balls: "×1" };

/** The entries are in reading order. */
export interface ActionMenu {
  readonly name: string;
  readonly entries: readonly Entry[];
}

export function battleMenu(): ActionMenu {
  const entries: Entry[] = [
    { label: menuWord("fight"), symbol: ["★", COLOURS.red] },
    { label: menuWord("party"), symbol: ["◓", COLOURS.green] },
    { label: menuWord("item"), symbol: ["◫", COLOURS.orange] },
    { label: menuWord("run"), symbol: ["▶", COLOURS.blue] },
  ];
  return { name: "action", entries };
}

export function safariMenu(balls: number): ActionMenu {
  const entries: Entry[] = [
    { label: joined(menuWord("ball"), String(balls)), symbol: ["◓", COLOURS.green] },
    { label: menuWord("bait"), symbol: ["+", COLOURS.pink] },
    { label: menuWord("rock"), symbol: ["▲", COLOURS.brown] },
    { label: menuWord("flee"), symbol: ["▶", COLOURS.blue] },
  ];
  return { name: "safari", entries };
}

function paintActions(painter: Painter, { entries }: ActionMenu, cursor: Cursor): void {
  const { layout } = painter;
  const { menus } = placesOn(layout);
  const [first, second] = [0, 1].map((column) =>
    Math.max(widthFor(painter, entries[column]), widthFor(painter, entries[column + 2])) -
    2 * ENTRIES_PADDING
  );
  const needed = Math.max(LEAST_WIDTH, first + second + 2 * ENTRIES_PADDING);
  const width = layout.isUpright ? menus.width : Math.min(needed, menus.width);
  const height = layout.rowHeight + EXTRA_HEIGHT;
  const card = align(menus, BOTTOM_RIGHT, width, 2 * (height + ENTRIES_PADDING));
  const inner = width - 2 * ENTRIES_PADDING;
  // In the middle, unless one column needs more and the other can spare it.
  const low = Math.min(first, inner - second), high = Math.max(first, inner - second);
  const split = Math.max(low, Math.min(inner >> 1, high));
  painter.card(card);
  entries.forEach((entry, index) => {
    const x = card.x + ENTRIES_PADDING, y = card.y + ENTRIES_PADDING + (index >> 1) * height;
    const area = index & 1 ? rect(x + split, y, inner - split, height) : rect(x, y, split, height);
    painter.entry(area, index, cursor);
    paintEntry(painter, area, entry);
  });
}

function neighbour(index: number, direction: number): number {
  if (direction & (LEFT | RIGHT)) return index & 2 | +(direction === RIGHT);
  return index & 1 | (direction === DOWN ? 2 : 0);
}

/** Leaves the talk box open and empty. */
export function* pickAction(game: Ui, menu: ActionMenu, start: number): Script<number> {
  const { name, entries: { length: count } } = menu;
  const paint = (painter: Painter, cursor: Cursor) => paintActions(painter, menu, cursor);
  game.textBox.dismiss();
  const { index } = yield* openMenu(game, { name, count, start, buttons: A, neighbour, paint });
  game.display.screen.hide(name);
  game.textBox.blank();
  return index;
}

/** The teacher's turn: the cursor finds a ball by itself. */
export function* demonstrate(game: Ui): Script {
  const { data: { battleData }, display: { screen }, textBox } = game;
  const at = (index: number): Cursor => ({ index, isResting: false });
  const lesson = battleData.hasFix("briskLesson") ? BRISK_LESSON : LESSON;
  textBox.dismiss();
  for (const [index, ticks] of [[0, lesson.onFight], [2, lesson.onItem]]) {
    screen.show({
      name: "lesson",
      paint: (painter) => paintActions(painter, battleMenu(), at(index)),
    });
    yield* delay(ticks);
  }
  screen.hide("lesson");
  const bag: Entry[] = [
    {
      label: battleData.item(battleData.find("item", "POKE_BALL")!).displayName,
      detail: lesson.balls,
    },
    cancelEntry(),
  ];
  screen.show({
    name: "lessonBag",
    paint(painter) {
      const { layout } = painter;
      const { menus } = placesOn(layout);
      const height = 22 + 2 * (layout.rowHeight + ENTRIES_PADDING);
      const card = align(menus, BOTTOM_RIGHT, layout.isUpright ? menus.width : LEAST_WIDTH, height);
      const paper = painter.titledCard(card, COLOURS.orange, textOf(game, "StartMenuItemText"));
      paintEntries(painter, paper, bag.length, (index) => bag[index], at(0));
    },
  });
  yield* delay(lesson.onBall);
  screen.hide("lessonBag");
  textBox.blank();
}
