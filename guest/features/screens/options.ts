/** `DisplayOptionMenu`, with a way on to our own settings. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Options } from "../../rules/settings.ts";
import type { Ui } from "../../ui/context.ts";
import { openMenu } from "../../ui/menu/menu.ts";
import { linesOf, textOf } from "../../ui/text/menu-text.ts";
import type { Words } from "../../ui/view/font.ts";
import { inset, type Rect, rect } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import { SETTING_WORDS } from "../../ui/words/settings.ts";
import type { FieldContext } from "../../world/context.ts";
import { captionsOf, wordsIn } from "./captions.ts";
import { positionOf, turnSetting } from "./change-setting.ts";
import { preferencesMenu } from "./preferences.ts";
import { alone, fitted } from "./spread.ts";

const { A, B, START, DOWN, LEFT, RIGHT } = BUTTONS;

/**
 * Each text has the dial's title, and on a second line its values. A cartridge without those has
 * the titles in one text, and the values by their `names` under each dial's `routine`.
 */
const DIALS = [
  {
    label: "TextSpeedOptionText",
    key: "letterTicks",
    routine: "TextSpeed",
    names: ["Fast", "Mid", "Slow"],
  },
  {
    label: "BattleAnimationOptionText",
    key: "battleAnimations",
    routine: "BattleAnimations",
    names: ["On", "Off"],
  },
  {
    label: "BattleStyleOptionText",
    key: "battleShift",
    routine: "BattleStyle",
    names: ["Shift", "Set"],
  },
] satisfies { label: string; key: keyof Options; routine: string; names: string[] }[];

/** The entries after the dials. Past those come the values that only a tap reaches. */
const LEAVE = DIALS.length;
const MORE = LEAVE + 1;
const FIRST_VALUE = MORE + 1;
const MOST_VALUES = 3;
const TITLE_HEIGHT = 19;
const SPACE = 4;

export function optionsMenu(game: FieldContext): Script {
  return alone(game, function* () {
    for (let start = 0; yield* turnDials(game, start); start = LEAVE) {
      game.display.screen.clear();
      yield* preferencesMenu(game);
      game.display.screen.clear();
    }
  });
}

/** Says whether the player has asked for more. */
function* turnDials(game: FieldContext, start: number): Script<boolean> {
  const paint = optionsPainter(game);
  while (true) {
    const { index, button } = yield* openMenu(game, {
      name: "options",
      isPage: true,
      isSilent: true,
      count: FIRST_VALUE,
      start,
      buttons: A | B | START | LEFT | RIGHT,
      neighbour: (index, direction) =>
        (Math.min(index, LEAVE) + (direction === DOWN ? 1 : LEAVE)) % (LEAVE + 1),
      paint,
    });
    start = index;
    if (button & (B | START) || button === A && index >= LEAVE) game.speaker.play("SFX_PRESS_AB");
    if (button & (B | START)) return false;
    if (index >= FIRST_VALUE) {
      start = (index - FIRST_VALUE) / MOST_VALUES | 0;
      turnTo(game, DIALS[start].key, (index - FIRST_VALUE) % MOST_VALUES);
    } else if (index >= LEAVE) {
      if (button === A) return index === MORE;
      start = index === MORE ? LEAVE : MORE;
    } else if (button !== A) turnSetting(game, DIALS[index].key, button === LEFT ? -1 : 1);
  }
}

function turnTo(game: FieldContext, key: keyof Options, position: number): void {
  turnSetting(game, key, position - positionOf(game.settings, key));
}

function wordsOfDial(game: Ui, { label, key, routine, names }: typeof DIALS[number], dial: number) {
  if (game.data.find("text", label) !== undefined) {
    const [title, values] = linesOf(game, label);
    return { key, title, values: wordsIn(values) };
  }
  const values = names.map((name) => captionsOf(game, `OptionsMenu_${routine}.${name}`)[0]);
  return { key, title: captionsOf(game, "AllOptionsText")[dial], values };
}

function optionsPainter(game: Ui): (painter: Painter, cursor: Cursor) => void {
  const dials = DIALS.map((dial, index) => wordsOfDial(game, dial, index));
  const heading = textOf(game, "StartMenuOptionText");
  const exits = [textOf(game, "OptionMenuCancelText"), SCREEN_WORDS.more];
  const explanations = [
    ...DIALS.map(({ key }) => SETTING_WORDS[key].explanation),
    SCREEN_WORDS.leaveExplained,
    SCREEN_WORDS.moreExplained,
  ];
  return (painter, cursor) => {
    const { page, rowHeight } = painter.layout;
    const step = TITLE_HEIGHT + rowHeight + (rowHeight >> 1);
    const card = fitted(page, 392, DIALS.length * step + rowHeight + 68);
    painter.veil();
    const paper = painter.titledCard(card, COLOURS.purple, heading);
    const { x, y, width, height } = inset(paper, 10, 11);
    dials.forEach(({ key, title, values }, dial) => {
      const top = y + dial * step, position = positionOf(game.settings, key);
      painter.text(title, x + 2, top, TEXT.faint, width - 4);
      const row = rect(x, top + TITLE_HEIGHT, width, rowHeight);
      const entryAt = (nth: number) =>
        nth === position ? dial : FIRST_VALUE + dial * MOST_VALUES + nth;
      paintButtons(painter, row, values, entryAt, cursor, position);
    });
    const last = rect(x, y + height - rowHeight, width, rowHeight);
    painter.text(explanations[cursor.index] ?? "", x + 2, last.y - 24, TEXT.caption);
    painter.box(rect(x, last.y - 9, width, 2), COLOURS.well);
    paintButtons(painter, last, exits, (nth) => LEAVE + nth, cursor);
  };
}

/** Side by side. The one that is `chosen` has the accent, unless the cursor is on it. */
function paintButtons(
  painter: Painter,
  row: Rect,
  labels: readonly Words[],
  entryAt: (nth: number) => number,
  cursor: Cursor,
  chosen?: number,
): void {
  const step = (row.width + SPACE) / labels.length | 0;
  labels.forEach((label, nth) => {
    const area = rect(row.x + nth * step, row.y, step - SPACE, row.height), entry = entryAt(nth);
    const isFilled = nth === chosen && entry !== cursor.index;
    const x = area.x + (area.width >> 1), y = area.y + (area.height - 14 >> 1);
    painter.box(area, isFilled ? COLOURS.purple : COLOURS.well, 4);
    painter.entry(area, entry, cursor);
    painter.centred(label, x, y, isFilled ? TEXT.title : TEXT.body, area.width);
  });
}
