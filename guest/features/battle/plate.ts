/** The look of one side's plate. */

import { FULL_EXPERIENCE, type Portrait, type Roster } from "../../rules/battle/events.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import { ailmentChip, levelLabel, paintHealth } from "../../ui/menu/condition.ts";
import { align, type Alignment, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";
import { WORDS } from "../../ui/words.ts";

const PADDING = 9;
/** The columns on either side of the bars. */
const CAPTION_WIDTH = 32;
const FIGURES_WIDTH = 58;
const BALL_STEP = 9;
const BALLS = {
  healthy: ["◓", COLOURS.red],
  ailing: ["◓", COLOURS.purple],
  fainted: ["✕", COLOURS.grey],
} as const;
const CAUGHT_MARK = textStyle(COLOURS.red, 1);

export function paintPlayerPlate(
  painter: Painter,
  plate: Rect,
  portrait: Portrait,
  roster: Roster,
  experience: number,
): void {
  const x = plate.x + PADDING, right = plate.x + plate.width - PADDING, y = plate.y + 35;
  const bar = paintFighter(painter, plate, portrait, FIGURES_WIDTH);
  painter.right(`${portrait.hp}/${portrait.maxHp}`, right, bar.y, TEXT.small);
  painter.text(WORDS.experience, x, y, TEXT.caption);
  painter.bar(rect(bar.x, y + 1, bar.width, 5), experience, FULL_EXPERIENCE, COLOURS.experience);
  paintBalls(painter, roster, right + 2 - PARTY_SIZE * BALL_STEP, y, 1);
}

/** A trainer's has their balls, and a wild creature's a mark if its kind has been caught. */
export function paintEnemyPlate(
  painter: Painter,
  plate: Rect,
  portrait: Portrait,
  roster: Roster,
  isCaught: boolean,
): void {
  const right = plate.x + plate.width - PADDING;
  const spare = roster.length > 0 ? FIGURES_WIDTH : isCaught ? 12 : 0;
  const { y } = paintFighter(painter, plate, portrait, spare);
  if (roster.length > 0) paintBalls(painter, roster, right + 2 - PARTY_SIZE * BALL_STEP, y, 1);
  else if (isCaught) painter.right("◓", right, y, CAUGHT_MARK);
}

/** `SetupPokeballs`: a party, before any of it is out. */
export function paintRoster(painter: Painter, plate: Rect, corner: Alignment, roster: Roster) {
  const card = align(plate, corner, 2 * (PARTY_SIZE * BALL_STEP + PADDING - 2), 28);
  painter.card(card);
  paintBalls(painter, roster, card.x + PADDING, card.y + 7, 2);
}

/** Returns the HP bar, which leaves `spare` pixels at its right. An ailment colours the rim. */
function paintFighter(painter: Painter, plate: Rect, portrait: Portrait, spare: number): Rect {
  const { name, level, hp, maxHp } = portrait;
  const x = plate.x + PADDING, y = plate.y + 6, width = plate.width - 2 * PADDING;
  const ailment = hp > 0 ? ailmentChip(portrait) : undefined;
  const label = levelLabel(level);
  const bar = rect(x + CAPTION_WIDTH, y + 18, width - CAPTION_WIDTH - spare, 7);
  painter.card(plate, ailment?.colour);
  painter.text(name, x, y, TEXT.body, width - 4 - painter.measure(label, TEXT.small));
  painter.right(label, x + width, y + 7, TEXT.small);
  if (ailment) painter.chip(ailment.label, x - 2, bar.y - 2, ailment.colour);
  else painter.text(WORDS.hp, x, bar.y, TEXT.caption);
  paintHealth(painter, bar, hp, maxHp);
  return bar;
}

function paintBalls(painter: Painter, roster: Roster, x: number, y: number, scale: number): void {
  for (let slot = 0; slot < PARTY_SIZE; slot++, x += BALL_STEP * scale) {
    if (slot >= roster.length) {
      painter.box(rect(x, y, 7 * scale, 7 * scale), COLOURS.well, 3 * scale);
    } else painter.text(BALLS[roster[slot]][0], x, y, textStyle(BALLS[roster[slot]][1], scale));
  }
}
