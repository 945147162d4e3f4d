/** The self-test's banner, and its page of results. */

import { align, inset, type Rect, rect, TOP_LEFT } from "../../ui/view/layout.ts";
import { CHIP_HEIGHT, type Painter } from "../../ui/view/painter.ts";
import { FROM_ABOVE, type View } from "../../ui/view/screen.ts";
import { COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";
import { SELF_TEST_WORDS as WORDS } from "../../ui/words/self-test.ts";
import { fitted } from "../screens/spread.ts";
import { SCENES } from "./scenes.ts";
import { COLUMNS, onTimePerMille, type Tally } from "./tally.ts";

/** The first whose share of frames on time, per mille, is reached. */
const VERDICTS = [
  { least: 990, words: "smooth", colour: COLOURS.green },
  { least: 900, words: "uneven", colour: COLOURS.gold },
  { least: 0, words: "slow", colour: COLOURS.red },
] as const;

const ROW_HEIGHT = 23;
const BAR_STEP = 5;
/** A bar has this many pixels for a sixtieth of a second, and is cut off at twice that. */
const FRAME_PIXELS = 10;
const FRAME_MICROS = 1e6 / 60;
/** From the table's right edge, where each figure ends and where the chart starts. */
const [MEAN_AT, WORST_AT, CHART_AT] = [137, 73, 290];

const verdictOf = (perMille: number) => VERDICTS.find(({ least }) => perMille >= least)!;
const tenths = (count: number) => `${count / 10 | 0}${WORDS.point}${count % 10}`;
const millis = (micros: number) => tenths(Math.round(micros / 100));

export function bannerView(scene: number): View {
  const words = `${WORDS.title} ${scene + 1}/${SCENES.length}   ${WORDS.startStops}`;
  return {
    name: "selfTestBanner",
    entrance: FROM_ABOVE,
    paint(painter) {
      const { x, y } = align(painter.layout.stage, TOP_LEFT, 0, CHIP_HEIGHT);
      painter.chip(words, x, y, COLOURS.purple);
    },
  };
}

/** There is a tally for each of `SCENES`. */
export function resultsView(tallies: readonly Tally[], isLogged: boolean): View {
  return {
    name: "selfTest",
    isPage: true,
    paint(painter) {
      painter.veil();
      const card = fitted(painter.layout.page, 468, 260);
      const paper = painter.titledCard(card, COLOURS.purple, WORDS.title);
      const { x, y, width, height } = inset(paper, 10, 8);
      const end = x + width;
      painter.text(WORDS.frames, end - CHART_AT, y, TEXT.caption);
      painter.right(WORDS.mean, end - MEAN_AT, y, TEXT.caption);
      painter.right(WORDS.worst, end - WORST_AT, y, TEXT.caption);
      painter.right(WORDS.onTime, end, y, TEXT.caption);
      tallies.forEach((tally, scene) => {
        const row = rect(x, y + 12 + scene * ROW_HEIGHT, width, 2 * FRAME_PIXELS);
        paintRow(painter, row, WORDS.scenes[SCENES[scene].name], tally);
      });

      const top = y + 18 + tallies.length * ROW_HEIGHT;
      const perMille = onTimePerMille(tallies);
      const { words, colour } = verdictOf(perMille);
      painter.box(rect(x, top, width, y + height - top), colour, 4);
      painter.text(WORDS.verdicts[words], x + 10, top + 9, TEXT.title, width - 20);
      painter.text(WORDS.summary(tenths(perMille)), x + 10, top + 32, TEXT.smallWhite);
      painter.text(isLogged ? WORDS.logged : WORDS.notLogged, x + 10, top + 45, TEXT.smallWhite);
    },
  };
}

function paintRow(painter: Painter, { x, y, width, height }: Rect, name: string, tally: Tally) {
  const [end, line] = [x + width, y + 3];
  painter.text(name, x, line, TEXT.body, width - CHART_AT - 6);
  painter.box(rect(end - CHART_AT, y, COLUMNS * BAR_STEP + 1, height), COLOURS.well);
  tally.worstMicros.forEach((micros, column) => {
    const tall = Math.min(height, Math.ceil(micros / FRAME_MICROS * FRAME_PIXELS));
    const bar = rect(end - CHART_AT + 1 + column * BAR_STEP, y + height - tall, BAR_STEP - 1, tall);
    if (tall > 0) painter.box(bar, tally.wasLate[column] ? COLOURS.critical : COLOURS.healthy);
  });
  painter.box(rect(end - CHART_AT, y + FRAME_PIXELS - 1, COLUMNS * BAR_STEP + 1, 1), COLOURS.grey);
  const perMille = onTimePerMille([tally]);
  painter.right(millis(tally.totalMicros / Math.max(1, tally.pictures)), end - MEAN_AT, line);
  painter.right(millis(Math.max(...tally.worstMicros)), end - WORST_AT, line, TEXT.body, 54);
  painter.right(tenths(perMille), end, line, textStyle(verdictOf(perMille).colour));
}
