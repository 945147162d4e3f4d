/** The look of the town map: its picture, what is marked on it, and a card that names things. */

import type { PlaceRecord } from "../../../schema/records/menus.ts";
import type { Ui } from "../../ui/context.ts";
import { joined, type Words } from "../../ui/view/font.ts";
import { GAP, inset, type Layout, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { wordsIn } from "./captions.ts";

/** The picture is the cartridge's screen without its top row. */
const [MAP_WIDTH, MAP_HEIGHT] = [160, 136];
const TILE_TEXELS = 8;
const CARD_WIDTH = 148;
const NAME_MARGINS = 18;
/** What is kept for the card under an upright map. */
const CARD_HEIGHT = 112;

export interface Chart {
  readonly map: Rect;
  readonly scale: number;
  /** Where the card may go, from the top. */
  readonly side: Rect;
}

/** Where there is no room beside the map, the card lies on the half that `spot` is not in. */
export function chartOf({ screen, page, isUpright, button }: Layout, spot?: PlaceRecord): Chart {
  const [across, down] = isUpright
    ? [screen.width, page.height - CARD_HEIGHT]
    : [screen.width - CARD_WIDTH - 2 * GAP, screen.height];
  const scale = Math.max(2, Math.min(across / MAP_WIDTH, down / MAP_HEIGHT) | 0);
  const width = MAP_WIDTH * scale, height = MAP_HEIGHT * scale;
  const x = (across >= width ? across : screen.width) - width >> 1;
  const map = rect(x, Math.max(0, down - height >> 1), width, height);
  if (isUpright) {
    const left = Math.max(x, page.x), top = map.y + height + GAP + 4;
    const side = rect(left, top, screen.width - 2 * left, page.y + page.height - top);
    return { map, scale, side };
  }
  const top = Math.max(map.y - 4, button.y + button.height + GAP);
  const isSpotLeft = !spot || spot.column * TILE_TEXELS < MAP_WIDTH / 2;
  const left = across >= width
    ? x + width + GAP + Math.min(4, x)
    : isSpotLeft
    ? screen.width - CARD_WIDTH - GAP
    : GAP;
  return { map, scale, side: rect(left, top, CARD_WIDTH, map.y + height - GAP - top) };
}

/** A square of so many texels around a place. */
export function around({ map, scale }: Chart, { column, row }: PlaceRecord, texels: number): Rect {
  const margin = texels - TILE_TEXELS >> 1;
  const x = column * TILE_TEXELS - margin, y = (row - 1) * TILE_TEXELS - margin;
  return rect(map.x + x * scale, map.y + y * scale, texels * scale, texels * scale);
}

export function mapView({ data }: Ui): View {
  return {
    name: "map",
    isPage: true,
    paint(painter) {
      const { map, scale } = chartOf(painter.layout);
      painter.veil();
      painter.card(inset(map, -4));
      painter.picture(data.picture("MenuTownMap"), map.x, map.y, scale);
    },
  };
}

export interface Mark {
  readonly picture: number;
  readonly texels: number;
  readonly spot: PlaceRecord | undefined;
}

/** A view of their own, since they blink. */
export function marksView(marks: () => readonly Mark[]): View {
  return {
    name: "mapMarks",
    paint(painter) {
      const chart = chartOf(painter.layout);
      for (const { picture, texels, spot } of marks()) {
        if (!spot) continue;
        const { x, y } = around(chart, spot, texels);
        painter.picture(picture, x, y, chart.scale);
      }
    },
  };
}

/** The card's place, grown towards the middle of the screen if a word of a name needs that. */
export function widenedFor(painter: Painter, side: Rect, name: Uint8Array): Rect {
  const needed = Math.max(...wordsIn(name).map((word) => painter.measure(word))) + NAME_MARGINS;
  if (needed <= side.width) return side;
  const isAtLeft = side.x < painter.layout.screen.width - side.x - side.width;
  return { ...side, x: isAtLeft ? side.x : side.x + side.width - needed, width: needed };
}

/** A name in the middle of an area: on two lines, if it is too long for one. */
export function paintName(painter: Painter, area: Rect, name: Uint8Array): void {
  const middle = area.x + (area.width >> 1), y = area.y + (area.height >> 1), room = area.width - 6;
  const words = wordsIn(name);
  if (words.length < 2 || painter.measure(name) <= room) {
    return painter.centred(name, middle, y - 7, undefined, room);
  }
  const start: Words = joined(...words.slice(0, -1).flatMap((word) => [" ", word])).slice(1);
  painter.centred(start, middle, y - 16, undefined, room);
  painter.centred(words[words.length - 1], middle, y + 2, undefined, room);
}

/** An arrow that a tap presses. */
export function paintArrow(painter: Painter, area: Rect, symbol: string, button: number): void {
  painter.box(area, COLOURS.well, 4);
  painter.centred(symbol, area.x + (area.width >> 1), area.y + (area.height - 14 >> 1));
  painter.button(area, button);
}
