import type { Script } from "../../base/script.ts";
import { menuWord } from "../../data/language.ts";
import type { Stats } from "../../rules/party/stats.ts";
import type { Ui } from "../context.ts";
import { align, BOTTOM_RIGHT, type Layout, type Rect } from "../view/layout.ts";
import type { Painter } from "../view/painter.ts";
import { COLOURS, TEXT, textStyle } from "../view/theme.ts";
import { WORDS } from "../words.ts";
import { briefly, showUntilButton } from "./menu.ts";

const SHOWN = ["hp", "attack", "defense", "speed", "special"] as const;
const ROW_HEIGHT = 19;
const HEIGHT = SHOWN.length * ROW_HEIGHT + 13;
const WIDEST = 196;
const PADDING = 10;
const FIGURE_WIDTH = 50;

const besideThePage = ({ aside, answers, isPaged }: Layout) => isPaged && aside || answers;

/** `PrintStatsBox` after a new level, with what each has gained. It waits for a button. */
export function* showStats(
  game: Ui,
  before: Stats,
  stats: Stats,
  within: (layout: Layout) => Rect = besideThePage,
): Script {
  const paint = (painter: Painter) => {
    const area = within(painter.layout);
    const card = align(area, BOTTOM_RIGHT, Math.min(area.width, WIDEST), HEIGHT);
    const right = card.x + card.width - PADDING;
    const gainStyle = textStyle(COLOURS.green, card.width === WIDEST ? 2 : 1);
    painter.card(card);
    SHOWN.forEach((stat, row) => {
      const y = card.y + 9 + row * ROW_HEIGHT, gain = stats[stat] - before[stat];
      const label = stat === "hp" ? WORDS.hp : menuWord(stat);
      painter.text(label, card.x + PADDING, y + 4, TEXT.caption);
      painter.right(String(stats[stat]), right, y);
      const room = card.width - 2 * PADDING - FIGURE_WIDTH - painter.measure(label, TEXT.caption);
      if (gain <= 0 || painter.measure(`+${gain}`, gainStyle) > room) return;
      painter.right(`+${gain}`, right - FIGURE_WIDTH, y + 8 - 4 * gainStyle.scale, gainStyle);
    });
  };
  yield* briefly(game, showUntilButton(game, { name: "stats", paint }));
}
