/** `BattleTransition`: the field flashes, and bands of darkness close over it. */

import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { FADE_BLACK } from "../../ui/display/display.ts";
import { perLayout, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { type Colour, COLOURS } from "../../ui/view/theme.ts";
import { fade } from "../../world/transitions.ts";

const BANDS = 12;
const FLASHES = 2;
const FLASH_TICKS = 12;
const CLOSING_TICKS = 40;
/** How long one band takes to close. The last starts at the difference. */
const BAND_TICKS = 18;
const RADIUS = 7;
/** An amber tip leads each band. */
const TIP_PIXELS = 10;

const [FROM_WEST, FROM_EAST] = [1, 2];

/** For each band from the top: the tick at which it starts, and the sides that it comes from. */
const PATTERNS = {
  sweep: (band: number) => [band * 2, FROM_WEST],
  stripes: (band: number) => [band * 2, band & 1 ? FROM_WEST : FROM_EAST],
  closing: (band: number) => [Math.min(band, BANDS - 1 - band) * 4, FROM_WEST | FROM_EAST],
};
export type Pattern = keyof typeof PATTERNS;

interface Band {
  readonly start: number;
  readonly sides: number;
  /** All of it, once it has closed. */
  readonly area: Rect;
}

function bandsOf(pattern: Pattern, { width, height }: Rect): Band[] {
  return Array.from({ length: BANDS }, (_, band) => {
    const [start, sides] = PATTERNS[pattern](band);
    const top = height * band / BANDS | 0, bottom = height * (band + 1) / BANDS | 0;
    return { start, sides, area: rect(0, top, width, bottom - top) };
  });
}

function paintBands(painter: Painter, bands: readonly Band[], tick: number): void {
  for (let index = 0; index < BANDS; index++) {
    const band = bands[index], ticks = tick - band.start;
    if (ticks >= BAND_TICKS) painter.box(band.area, COLOURS.ink);
    if (ticks >= BAND_TICKS || ticks <= 0) continue;
    const whole = band.area.width >> (band.sides === (FROM_WEST | FROM_EAST) ? 1 : 0);
    const reach = whole * ticks * ticks / (BAND_TICKS * BAND_TICKS) | 0;
    paintEnds(painter, band, reach + TIP_PIXELS, COLOURS.cursor);
    paintEnds(painter, band, reach, COLOURS.ink);
  }
}

function paintEnds(painter: Painter, { sides, area }: Band, length: number, colour: Colour): void {
  const { y, width, height } = area;
  if (sides & FROM_WEST) painter.box(rect(-RADIUS, y, length + RADIUS, height), colour, RADIUS);
  if (sides & FROM_EAST) {
    painter.box(rect(width - length, y, length + RADIUS, height), colour, RADIUS);
  }
}

/** Leaves the screen faded to black. */
export function* playTransition(game: Ui, pattern: Pattern): Script {
  const { screen } = game.display;
  for (let flash = 0; flash < FLASHES; flash++) {
    yield* fade(game, 150, FLASH_TICKS);
    yield* fade(game, 0, FLASH_TICKS);
  }
  const bandsIn = perLayout((layout) => bandsOf(pattern, layout.screen));
  let tick = 0;
  const view: View = {
    name: "transition",
    entrance: [0, 0],
    paint: (painter) => paintBands(painter, bandsIn(painter.layout), tick),
  };
  screen.show(view);
  while (tick < CLOSING_TICKS) {
    tick++;
    screen.repaint(view);
    yield;
  }
  yield* fade(game, FADE_BLACK, FLASH_TICKS);
  screen.hide(view.name);
}
