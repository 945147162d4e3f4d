/** The look of the naming screen. What never changes, the name and the keys are a view each. */

import { BUTTONS } from "../../../../schema/host.ts";
import { TYPING_MENU } from "../../../../schema/input.ts";
import type { Words } from "../../../ui/view/font.ts";
import { align, GAP, inset, perLayout, type Rect, rect } from "../../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../../ui/view/painter.ts";
import type { View } from "../../../ui/view/screen.ts";
import { COLOURS, TEXT, textStyle } from "../../../ui/view/theme.ts";
import { TITLE_WORDS } from "../../../ui/words/title.ts";
import { CASE_KEY, END_KEY, KEYS_ACROSS, KEYS_DOWN } from "./keys.ts";

/** Who is being named. */
export interface Subject {
  readonly question: Words;
  readonly species?: Words;
  readonly picture: number;
  readonly longest: number;
}

export interface Spelling extends Cursor {
  readonly name: number[];
  /** The first is shown. Each is a glyph for each key, and then the words of the key for case. */
  readonly alphabets: Uint8Array[];
}

const WIDEST = 396;
const HEAD_HEIGHT = 72;
const TALLEST_KEY = 48;
const PICTURE_SIZE = 56;
const PADDING = 5;
const END_STYLE = textStyle(COLOURS.green);
const CASE_STYLE = textStyle(COLOURS.blue);

interface Places {
  readonly head: Rect;
  readonly board: Rect;
  /** By key. */
  readonly keys: readonly Rect[];
  readonly erase: Rect;
}

/** Upright it starts at the top, where a phone's own keyboard leaves the name in sight. */
const placesOn = perLayout(({ page, isUpright }): Places => {
  const frame = HEAD_HEIGHT + GAP + 2 * PADDING;
  const across = (Math.min(page.width, WIDEST) - 2 * PADDING) / KEYS_ACROSS | 0;
  const down = Math.min(TALLEST_KEY, (page.height - frame) / (KEYS_DOWN + 1) | 0);
  const width = KEYS_ACROSS * across + 2 * PADDING, height = (KEYS_DOWN + 1) * down + frame;
  const whole = align(page, [1, isUpright ? 0 : 1], width, height);
  const board = align(whole, [1, 2], width, height - HEAD_HEIGHT - GAP);
  const keyAt = (key: number, span = 1) => {
    const column = key % KEYS_ACROSS, row = key / KEYS_ACROSS | 0;
    return rect(
      board.x + PADDING + column * across,
      board.y + PADDING + row * down,
      span * across,
      down,
    );
  };
  const keys = Array.from({ length: CASE_KEY }, (_, key) => keyAt(key)).concat(keyAt(CASE_KEY, 5));
  return { head: { ...whole, height: HEAD_HEIGHT }, board, keys, erase: keyAt(CASE_KEY + 5, 4) };
});

export function viewsOf(subject: Subject, spelling: Spelling, hidesWorld: boolean) {
  const view = (name: string, paint: (painter: Painter, places: Places) => void): View => ({
    name,
    paint: (painter) => paint(painter, placesOn(painter.layout)),
  });
  const page = view("namingPage", (painter, places) => {
    painter.veil(hidesWorld);
    paintPage(painter, places, subject);
  });
  return {
    page: { ...page, isPage: true },
    field: view("name", (painter, { head }) => paintName(painter, head, spelling.name, subject)),
    keys: view(TYPING_MENU, (painter, places) => paintKeys(painter, places, spelling)),
  };
}

function paintPage(painter: Painter, { head, board, keys, erase }: Places, subject: Subject): void {
  const x = head.x + HEAD_HEIGHT + GAP;
  painter.card(head);
  painter.box(
    rect(head.x + GAP, head.y + GAP, PICTURE_SIZE + 4, PICTURE_SIZE + 4),
    COLOURS.well,
    4,
  );
  painter.picture(subject.picture, head.x + GAP + 2, head.y + GAP + 2, 1);
  if (subject.species) painter.text(subject.species, x, head.y + 8, TEXT.caption);
  painter.text(subject.question, x, head.y + (subject.species ? 19 : 13), CASE_STYLE);
  painter.card(board);
  for (const area of [...keys, erase]) painter.box(inset(area, 1), COLOURS.well, 2);
}

/** The name so far, a caret while there is room, and how many letters it has. */
function paintName(painter: Painter, head: Rect, name: number[], { longest }: Subject): void {
  const box = rect(head.x + HEAD_HEIGHT + 2, head.y + 38, head.width - HEAD_HEIGHT - 2 - GAP, 28);
  const x = box.x + GAP, y = box.y + 7;
  painter.box(box, COLOURS.well, 4);
  painter.text(name, x, y);
  if (name.length < longest) {
    painter.box(rect(x + painter.measure(name) + 2, y - 2, 2, 18), COLOURS.cursorRim);
  }
  painter.right(`${name.length}/${longest}`, box.x + box.width - GAP, y + 4, TEXT.caption);
}

function paintKeys(painter: Painter, { keys, erase }: Places, spelling: Spelling): void {
  const [alphabet] = spelling.alphabets;
  const label = (words: Words, { x, y, width, height }: Rect, style = TEXT.body) =>
    painter.centred(words, x + (width >> 1), y + (height - 14 >> 1), style, width);
  const caseWords = alphabet.subarray(CASE_KEY);
  // Words that are set small need their ground in their own view.
  if (painter.measure(caseWords) > keys[CASE_KEY].width) {
    painter.box(inset(keys[CASE_KEY], 1), COLOURS.well, 2);
  }
  for (let key = 0; key <= CASE_KEY; key++) painter.entry(keys[key], key, spelling);
  for (let key = 0; key < END_KEY; key++) label([alphabet[key]], keys[key]);
  label(TITLE_WORDS.naming.end, keys[END_KEY], END_STYLE);
  label(caseWords, keys[CASE_KEY], CASE_STYLE);
  label(TITLE_WORDS.naming.erase, erase, TEXT.faint);
  painter.button(erase, BUTTONS.B);
}
