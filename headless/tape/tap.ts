/** Playing by touch. */

import { textsIn } from "../../guest/mod.ts";
import { BUTTONS } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import type { SeenTarget } from "../../schema/observation.ts";
import { LARGEST_PICTURE } from "../../schema/view.ts";
import type { Driver, Verb } from "./driver.ts";
import { beginsWith, plain, wordingsOf } from "./intent/wording.ts";
import { rest } from "./walk.ts";
import { quoted, Words } from "./words.ts";

/** As long as a `press`. */
const TAP_TICKS = 4;
/** An hour. */
const LONGEST_TICKS = 216_000;
/** Enough to turn through the longest list and back. */
const MOST_TURNS = 80;
/** What is tapped by a name that it does not show. */
const KEYS: Readonly<Record<string, number | undefined>> = {
  BACK: BUTTONS.B,
  START: BUTTONS.START,
  UP: BUTTONS.UP,
  DOWN: BUTTONS.DOWN,
  LEFT: BUTTONS.LEFT,
  RIGHT: BUTTONS.RIGHT,
};

export const TAP: Verb = {
  example: "tap YES",
  read(words) {
    if (!words.more) return (driver) => tap(driver, 0, 0);
    const line = words.rest("the words of an entry");
    if (!/^\d+ \d+$/.test(line)) return (driver) => tapEntry(driver, line);
    const place = new Words(line.split(" "));
    const [x, y] = ["across", "down"].map((way) => place.count(`pixels ${way}`, LARGEST_PICTURE));
    return (driver) => tap(driver, x, y);
  },
};

/** At a screen pixel. */
export function tap(driver: Driver, x: number, y: number): void {
  driver.setInput("pointer", 1);
  driver.setInput("tapX", x);
  driver.setInput("tapY", y);
  driver.setInput("tap", 1);
  driver.hold(0);
  driver.setInput("tap", 0);
  rest(driver, TAP_TICKS - 1);
}

/** Taps through any text, turns a list to the entry that begins with some words, and taps that. */
function tapEntry(driver: Driver, words: string): void {
  const [passed, wordings] = [new Set<string>(), wordingsOf(driver.data, words)];
  for (let turns = 0; turns < MOST_TURNS; turns++) {
    tapThroughText(driver);
    const targets = liveTargets(driver);
    const entries = targets.filter(({ entry, button }) => entry !== undefined && button !== 0);
    const found = entries.find(({ texts }) => beginsWith(texts, wordings)) ??
      targets.findLast(({ entry, button }) => entry === undefined && button === KEYS[plain(words)]);
    if (found) return tapMiddle(driver, found);
    for (const { texts } of entries) passed.add(texts.find(plain) ?? "");
    const [back, on] = targets.filter(({ entry, button }) => entry !== undefined && button === 0);
    if (on) tapMiddle(driver, turns < MOST_TURNS / 2 ? on : back);
    // A page that is only read, such as the title.
    else if (entries.length === 0 && driver.status().menu) tap(driver, 0, 0);
    else break;
  }
  const entries = passed.size > 0 ? `It has: ${[...passed].join(", ")}` : "Open a menu first";
  throw new InputError(`The screen has no ${quoted(words)} to tap. ${entries}.`);
}

function tapThroughText(driver: Driver): void {
  driver.setInput("pointer", 1);
  for (let ticks = 0; ticks < LONGEST_TICKS; ticks++) {
    rest(driver);
    const { mode, waiting, menu } = driver.status();
    if (menu || mode === "field" && waiting) return;
    if (waiting) tap(driver, 0, 0);
  }
  throw new InputError("The scene had not ended after an hour of play.");
}

/** Those of the menu that waits, and the button that goes back or opens START. */
export function liveTargets(driver: Driver): (SeenTarget & { texts: string[] })[] {
  const live = [driver.status().menu?.name, "touchButton"];
  return driver.observation().views.filter(({ name }) => live.includes(name))
    .flatMap((view) => view.targets.map((area) => ({ ...area, texts: textsIn(view, area) })));
}

export function tapMiddle(driver: Driver, { x, y, width, height }: SeenTarget): void {
  tap(driver, x + (width >> 1), y + (height >> 1));
}
