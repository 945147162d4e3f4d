/** The look of the settings: rows under headings, and what the one under the cursor does. */

import { BUTTONS } from "../../../schema/host.ts";
import {
  OWN_SETTING_KEYS as KEYS,
  type Setting,
  type SettingGroup,
  type SettingKey,
  SETTINGS,
} from "../../../schema/settings.ts";
import type { Ui } from "../../ui/context.ts";
import { ENTRIES_PADDING, paintScrollBar } from "../../ui/menu/entries.ts";
import { valueNames } from "../../ui/setting-names.ts";
import {
  align,
  BOTTOM_LEFT,
  GAP,
  inset,
  type Layout,
  type Rect,
  rect,
} from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import { SELF_TEST_WORDS } from "../../ui/words/self-test.ts";
import { GROUP_WORDS, SETTING_WORDS } from "../../ui/words/settings.ts";
import { positionOf } from "./change-setting.ts";

const { LEFT, RIGHT } = BUTTONS;
const WIDTH = 312;
const TALLEST = 400;
const FOOTER_HEIGHT = 28;
const SCROLL_BAR_WIDTH = 16;
const ARROW_WIDTH = 18;
const SWITCH_WIDTH = 26;
const HEADING = textStyle(COLOURS.purple, 1);
const VALUE = textStyle(COLOURS.purple);

/** A group's heading, or an entry: an index into `KEYS`, or one of those that follow them. */
type Line = SettingGroup | number;

const SETTING_LINES = KEYS.flatMap((key, index): Line | Line[] => {
  const { group } = SETTINGS[key];
  return index > 0 && SETTINGS[KEYS[index - 1]].group === group ? index : [group, index];
});

/** At the left or the bottom, clear of as much of the world as it can be. */
function cardIn({ page, stage, isUpright }: Layout): Rect {
  if (isUpright) return align(page, BOTTOM_LEFT, page.width, Math.min(page.height, TALLEST));
  return rect(stage.x, page.y, Math.min(stage.width, WIDTH + 2 * GAP), page.height);
}

/** The entry `back` is the last. Between the settings and it there may be the self-test. */
export function preferencesPainter(
  game: Ui,
  back: number,
): (painter: Painter, cursor: Cursor) => void {
  const lines = SETTING_LINES.concat(back > KEYS.length ? [KEYS.length, back] : back);
  /** The entry on a line, or the one under it if that is a heading. */
  const entryFrom = (line: number): number => {
    const shown = lines[line];
    return typeof shown === "number" ? shown : entryFrom(line + 1);
  };
  /** The list moves only when the cursor nears an end, so that a row stays under a finger. */
  let first = 0;
  return (painter, cursor) => {
    const key = KEYS.at(cursor.index);
    const setting: Setting | undefined = key && SETTINGS[key];
    const note = setting?.only
      ? SCREEN_WORDS.only[setting.only]
      : setting && GROUP_WORDS[setting.group];
    const card = cardIn(painter.layout);
    const paper = painter.titledCard(card, COLOURS.purple, SCREEN_WORDS.settings, note);
    const { x, y, width, height } = inset(paper, ENTRIES_PADDING);
    const rows = Math.min(lines.length, (height - FOOTER_HEIGHT) / painter.layout.rowHeight | 0);
    const step = (height - FOOTER_HEIGHT) / rows | 0;
    const line = lines.indexOf(cursor.index);
    const above = typeof lines[line - 1] === "string" ? line - 1 : line;
    first = Math.min(Math.max(first, line + 1 - rows), above, lines.length - rows);
    for (let row = 0; row < rows; row++) {
      const area = rect(x, y + row * step, width - SCROLL_BAR_WIDTH, step);
      paintLine(game, painter, area, lines[first + row], back, cursor);
    }
    const track = rect(x + width - SCROLL_BAR_WIDTH, y, SCROLL_BAR_WIDTH, rows * step);
    if (rows < lines.length) paintScrollBar(painter, track, first, rows, lines.length, entryFrom);
    const footer = rect(x, y + height - FOOTER_HEIGHT + 2, width, FOOTER_HEIGHT - 2);
    const explanation = cursor.index === back
      ? SCREEN_WORDS.leaveExplained
      : (key ? SETTING_WORDS[key] : SELF_TEST_WORDS).explanation;
    const isLong = painter.measure(explanation, TEXT.small) > width - 16;
    painter.box(footer, COLOURS.well, 4);
    painter.paragraph(explanation, inset(footer, 8, isLong ? 5 : 10), TEXT.small);
  };
}

function paintLine(
  game: Ui,
  painter: Painter,
  area: Rect,
  line: Line,
  back: number,
  cursor: Cursor,
): void {
  const x = area.x + 8, middle = area.y + (area.height >> 1);
  if (typeof line === "string") {
    const rule = x + painter.measure(GROUP_WORDS[line], HEADING) + 6;
    painter.text(GROUP_WORDS[line], x, middle - 2, HEADING);
    return painter.box(rect(rule, middle + 1, area.x + area.width - rule - 4, 2), COLOURS.well);
  }
  const key = KEYS.at(line);
  painter.entry(area, line, cursor);
  if (line === back) return painter.text(SCREEN_WORDS.back, x, middle - 7, TEXT.faint);
  if (!key) return painter.text(SELF_TEST_WORDS.title, x, middle - 7);
  const { title } = SETTING_WORDS[key];
  painter.text(title, x, middle - 7);
  const start = x + painter.measure(title) + 6;
  const rest = rect(start, area.y, area.x + area.width - start, area.height);
  const isSwitch = typeof SETTINGS[key].initial === "boolean" && !SETTING_WORDS[key].values;
  if (isSwitch) paintSwitch(game, painter, rest, key, line);
  else paintDial(game, painter, rest, key, line, line === cursor.index);
}

function paintSwitch(
  { settings }: Ui,
  painter: Painter,
  area: Rect,
  key: SettingKey,
  entry: number,
): void {
  const position = positionOf(settings, key);
  const isOn = settings[key] === true;
  const x = area.x + area.width - SWITCH_WIDTH - 6, middle = area.y + (area.height >> 1);
  painter.right(valueNames(key)[position], x - 6, middle - 3, TEXT.small);
  painter.box(rect(x, middle - 7, SWITCH_WIDTH, 14), isOn ? COLOURS.green : COLOURS.grey, 7);
  painter.box(rect(x + (isOn ? SWITCH_WIDTH - 12 : 2), middle - 5, 10, 10), COLOURS.white, 5);
  painter.button(
    rect(x - 30, area.y, SWITCH_WIDTH + 36, area.height),
    position ? LEFT : RIGHT,
    entry,
  );
}

/** Under the cursor it has an arrow for each way that it can turn. */
function paintDial(
  { settings }: Ui,
  painter: Painter,
  area: Rect,
  key: SettingKey,
  entry: number,
  hasCursor: boolean,
): void {
  const names = valueNames(key), position = positionOf(settings, key);
  const end = area.x + area.width, y = area.y + (area.height - 14 >> 1);
  const room = area.width - 2 * ARROW_WIDTH;
  if (!hasCursor) return painter.right(names[position], end - 6, y, VALUE, room);
  // The arrows stay where they are for all of its values.
  const widest = Math.min(room, Math.max(...names.map((name) => painter.measure(name))));
  const half = (widest >> 1) + ARROW_WIDTH;
  painter.centred(names[position], end - half, y, TEXT.body, room);
  if (position > 0) painter.text("◀", end - 2 * half + 2, y);
  if (position < names.length - 1) painter.right("▶", end - 3, y);
  painter.button(rect(end - 2 * half - GAP, area.y, half + GAP, area.height), LEFT, entry);
  painter.button(rect(end - half, area.y, half, area.height), RIGHT, entry);
}
