/** `HandleMenuInput`: a cursor that moves among a menu's entries. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import type { View } from "../view/screen.ts";
import { awaitButtons } from "./buttons.ts";

const { A, B, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const DIRECTIONS = UP | DOWN | LEFT | RIGHT;

/** What a menu does, whatever it looks like. */
export interface MenuModel {
  /** What `Status.menu` calls it. */
  readonly name: string;
  readonly count: number;
  readonly start?: number;
  readonly marked?: number;
  readonly wraps?: boolean;
  /** A and B do not blip. */
  readonly isSilent?: boolean;
  /** What ends it; A and B by default. */
  readonly buttons?: number;
  /** For entries that are not one column: where a direction leads from one. */
  neighbour?(index: number, direction: number): number;
  /** Called with the first entry, and with each that the cursor moves to. */
  hover?(index: number): void;
}

export interface Menu extends MenuModel, Omit<View, "paint"> {
  /** It calls `painter.entry` for each entry that it shows. */
  paint(painter: Painter, cursor: Cursor): void;
}

/** Shows a menu until a button or a tap ends it. It stays on the screen, at rest. */
export function* openMenu(game: Ui, menu: Menu): Script<{ index: number; button: number }> {
  const { joypad, display: { screen } } = game;
  const { name, count, marked, entrance, isPage, buttons = A | B } = menu;
  const index = Math.max(0, Math.min(menu.start ?? 0, count - 1));
  const cursor: Cursor = { index, marked, isResting: false };
  const view: View = { name, entrance, isPage, paint: (painter) => menu.paint(painter, cursor) };
  const heeded = buttons | (menu.neighbour ? DIRECTIONS : UP | DOWN);
  screen.show(view);
  menu.hover?.(index);
  while (true) {
    const pressed = yield* awaitButtons(game, heeded, name, cursor.index);
    if (pressed & (A | B) && !menu.isSilent && !joypad.isSilent) game.speaker.play("SFX_PRESS_AB");
    // The lowest bit is A, then B: of two pressed at once, the first counts.
    const button = pressed & -pressed;
    const ends = (button & buttons) !== 0;
    const next = joypad.tappedEntry ?? (ends ? cursor.index : moved(menu, cursor.index, button));
    if (next !== cursor.index || ends) screen.repaint(view);
    if (next !== cursor.index) {
      cursor.index = next;
      menu.hover?.(next);
    }
    cursor.isResting = ends;
    if (ends) return { index: next, button };
  }
}

function moved({ count, wraps, neighbour }: MenuModel, index: number, direction: number): number {
  if (neighbour) return neighbour(index, direction);
  const next = index + (direction === UP ? -1 : 1);
  return next >= 0 && next < count ? next : wraps ? (next + count) % count : index;
}

/** Shows a view that has nothing to choose, until A, B or a tap. It stays on the screen. */
export function* showUntilButton(game: Ui, view: View, page = 0): Script<number> {
  game.display.screen.show(view);
  return yield* awaitButtons(game, A | B, view.name, page);
}

/** Remembers the screen, talk box and all. Call the result to bring that back. */
export function keepScreen({ display: { screen }, textBox }: Ui): () => void {
  const views = screen.views, hadText = textBox.isOpen;
  return () => {
    screen.views = views;
    textBox.markRead();
    textBox.isOpen = hadText;
  };
}

/** Plays a script, and then brings back the screen as it was. */
export function* briefly<Result>(game: Ui, script: Script<Result>): Script<Result> {
  const bringBack = keepScreen(game);
  const result = yield* script;
  bringBack();
  return result;
}
