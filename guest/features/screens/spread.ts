/** A page with no talk box: one large card, and a portrait beside or above it where there is room. */

import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { FLIP_X } from "../../../schema/pictures.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { keepScreen } from "../../ui/menu/menu.ts";
import { joined, type Words } from "../../ui/view/font.ts";
import { align, GAP, inset, type Layout, MIDDLE, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { colourOfType, COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";

export interface Spread {
  /** At least 312×244. */
  readonly card: Rect;
  readonly portrait: Rect | undefined;
  /** Whether the right end of the card's band is clear of the touch button. */
  readonly hasNote: boolean;
}

export interface Portrait {
  /** Nothing for one that has not been seen. */
  readonly picture: number | undefined;
  readonly number: Words;
  readonly name: Words;
}

const LEAST_CARD_HEIGHT = 244;
const UPRIGHT_PORTRAIT_HEIGHT = 128;
const PICTURE_TEXELS = 56;
/** The number, the name, and what the screen puts under them. */
const CAPTIONS_HEIGHT = 92;
const UNSEEN = textStyle(COLOURS.faintInk, 6);

/** Plays a screen with nothing else in sight, and then brings back what was there. */
export function* alone<Result>(game: Ui, screen: () => Script<Result>): Script<Result> {
  const bringBack = keepScreen(game);
  game.textBox.dismiss();
  game.display.screen.clear();
  const result = yield* screen();
  bringBack();
  return result;
}

export function spreadOf({ page, main, aside, isUpright }: Layout, tallest = 300): Spread {
  if (isUpright) {
    const above = UPRIGHT_PORTRAIT_HEIGHT + GAP;
    if (page.height < above + LEAST_CARD_HEIGHT) {
      return { card: fitted(page, page.width, tallest), portrait: undefined, hasNote: true };
    }
    const { x, y, width, height } = fitted(page, page.width, above + tallest);
    const portrait = rect(x, y, width, UPRIGHT_PORTRAIT_HEIGHT);
    return { card: rect(x, y + above, width, height - above), portrait, hasNote: true };
  }
  const { x, y, height } = fitted(page, page.width, tallest);
  const top = Math.max(y, aside?.y ?? 0);
  const portrait = aside && rect(aside.x, top, aside.width, y + height - top);
  return { card: rect(x, y, main.width, height), portrait, hasNote: portrait !== undefined };
}

/** In the middle of an area, and no larger than it. */
export function fitted(area: Rect, width: number, height: number): Rect {
  return align(area, MIDDLE, Math.min(width, area.width), Math.min(height, area.height));
}

export function dexDigits(number: number): string {
  return String(number).padStart(3, "0");
}

export function numbered(number: number): Words {
  return joined([HUD_TILES.number], ".", dexDigits(number));
}

export function portraitOf({ data }: Ui, species: number): Portrait {
  const { dexNumber, displayName } = data.battleData.species(species);
  const picture = data.likeness(species, "front");
  return { picture, number: numbered(dexNumber), name: displayName };
}

/** Returns what is left under the name, which is at least 120×48. */
export function paintPortrait(painter: Painter, card: Rect, portrait: Portrait): Rect {
  const { x, y, width, height } = inset(card, GAP);
  const isWide = painter.layout.isUpright;
  const well = isWide ? rect(x, y, height, height) : rect(x, y, width, height - CAPTIONS_HEIGHT);
  const words = isWide
    ? rect(x + height + 12, y + 12, width - height - 18, height - 16)
    : rect(x + 4, y + well.height + 8, width - 8, CAPTIONS_HEIGHT - 10);
  const scale = Math.min(well.width, well.height) / PICTURE_TEXELS | 0;
  const middleX = well.x + (well.width >> 1), middleY = well.y + (well.height >> 1);
  const half = scale * PICTURE_TEXELS >> 1;
  painter.card(card);
  painter.box(well, COLOURS.well, 4);
  if (portrait.picture === undefined) painter.centred("?", middleX, middleY - 21, UNSEEN);
  else painter.picture(portrait.picture, middleX - half, middleY - half, scale, FLIP_X);
  painter.text(portrait.number, words.x, words.y, TEXT.caption);
  painter.text(portrait.name, words.x, words.y + 12, TEXT.body, words.width);
  return rect(words.x, words.y + 34, words.width, words.height - 34);
}

/** A chip for each of a species' types, from `x` on. */
export function paintTypesFrom(
  game: Ui,
  painter: Painter,
  species: number,
  x: number,
  y: number,
): void {
  const { battleData } = game.data;
  const { type1, type2 } = battleData.species(species);
  for (const id of new Set([type1, type2])) {
    const type = battleData.type(id);
    x += painter.chip(type.displayName, x, y, colourOfType(type)) + 2;
  }
}
