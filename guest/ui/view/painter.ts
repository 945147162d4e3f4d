/** What a view paints with. Within a view, boxes lie under pictures, and pictures under text. */

import { BUTTONS } from "../../../schema/host.ts";
import {
  BOX_GLIDES,
  BOX_SHADOW,
  GLYPH_TEXELS,
  LABEL_CENTRED,
  LABEL_RIGHT,
  RIM_SHIFT,
} from "../../../schema/interface.ts";
import { BLANK_TILE, OPS } from "../../../schema/ops.ts";
import type { OpWriter } from "../display/op-writer.ts";
import { glyphsOf, widthOf, type Words } from "./font.ts";
import { inset, type Layout, type Rect, rect } from "./layout.ts";
import { type Colour, COLOURS, TEXT, type TextStyle, withAlpha } from "./theme.ts";

/** What a tap on a part of the screen does: it points at an entry, presses a button, or both. */
export interface Target {
  readonly area: Rect;
  readonly entry?: number;
  readonly button: number;
}

/** Where a menu stands. */
export interface Cursor {
  index: number;
  /** The entry that waits to change places with another. */
  marked?: number;
  /** The menu has had its answer, and stays on the screen under what follows. */
  isResting: boolean;
}

const CARD_STYLE = 6 | 2 << RIM_SHIFT | BOX_SHADOW;
const CURSOR_STYLE = 4 | 1 << RIM_SHIFT | BOX_GLIDES;
const MARK_STYLE = 4 | 2 << RIM_SHIFT;
const HEADER_HEIGHT = 24;
export const CHIP_HEIGHT = 11;
const CHIP_PADDING = 4;
/** The veil reaches past the screen by more than any view slides. */
const VEIL_OVERHANG = 32;

export class Painter {
  readonly targets: Target[] = [];
  readonly #ops: OpWriter;
  readonly #font: Uint8Array;

  constructor(ops: OpWriter, font: Uint8Array, readonly layout: Layout) {
    this.#ops = ops;
    this.#font = font;
  }

  /** In pixels. */
  measure(words: Words, { scale }: TextStyle = TEXT.body): number {
    return widthOf(this.#font, words) * scale;
  }

  /** `y` is the top of its capitals, which are 7 texels high. Wider than `room`, it is set smaller. */
  text(words: Words, x: number, y: number, style: TextStyle = TEXT.body, room = 0): void {
    this.#label(words, x, y, style, room, 0);
  }

  /** As `text`, ending at `x`. */
  right(words: Words, x: number, y: number, style: TextStyle = TEXT.body, room = 0): void {
    this.#label(words, x, y, style, room, LABEL_RIGHT);
  }

  /** As `text`, with its middle at `x`. */
  centred(words: Words, x: number, y: number, style: TextStyle = TEXT.body, room = 0): void {
    this.#label(words, x, y, style, room, LABEL_CENTRED);
  }

  /** Words of our own, broken at spaces into lines that fit an area from its top. */
  paragraph(words: string, { x, y, width }: Rect, style: TextStyle = TEXT.body): void {
    const step = (GLYPH_TEXELS + 2) * style.scale;
    this.wrap(words, width, style).forEach((line, row) =>
      this.text(line, x, y + row * step, style)
    );
  }

  wrap(words: string, width: number, style: TextStyle = TEXT.body): string[] {
    const space = (this.#font[BLANK_TILE] + 1) * style.scale;
    const lines: string[] = [];
    let room = 0;
    for (const word of words.split(" ")) {
      const needed = this.measure(word, style);
      const fits = space + needed <= room;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      room = (fits ? room - space : width) - needed;
    }
    return lines;
  }

  /** A flat box, such as a well or a rule. */
  box(area: Rect, fill: Colour, radius = 0): void {
    this.#box(area, fill, 0, radius);
  }

  /** Paper with a rim and a shadow: what all text stands on. */
  card(area: Rect, rim: Colour = COLOURS.ink, fill: Colour = COLOURS.paper): void {
    this.#box(area, fill, rim, CARD_STYLE);
  }

  /** A card under a coloured band, with a title and a note on that. Returns the paper below. */
  titledCard(area: Rect, accent: Colour, title: Words, note?: Words): Rect {
    const { x, y, width, height } = area;
    this.card(area);
    this.#box(rect(x + 2, y + 2, width - 4, HEADER_HEIGHT - 6), accent, 0, 4);
    this.#box(rect(x + 2, y + 8, width - 4, HEADER_HEIGHT - 8), accent, 0, 0);
    const noteWidth = note ? this.measure(note, TEXT.smallWhite) + 8 : 0;
    this.text(title, x + 12, y + 6, TEXT.title, width - 24 - noteWidth);
    if (note) this.right(note, x + width - 12, y + 10, TEXT.smallWhite);
    return rect(x, y + HEADER_HEIGHT - 2, width, height - HEADER_HEIGHT + 2);
  }

  /** Dims the world for a page, or hides it. */
  veil(isOpaque = false): void {
    const colour = isOpaque ? withAlpha(COLOURS.veil, 255) : COLOURS.veil;
    this.#box(inset(this.layout.screen, -VEIL_OVERHANG), colour, 0, 0);
  }

  /** A small word on a colour, as for a type or an ailment. Returns its width. */
  chip(words: Words, x: number, y: number, colour: Colour): number {
    const width = this.chipWidth(words);
    this.#box(rect(x, y, width, CHIP_HEIGHT), colour, 0, 2);
    this.text(words, x + CHIP_PADDING, y + 2, TEXT.smallWhite);
    return width;
  }

  chipWidth(words: Words): number {
    return widthOf(this.#font, words) + 2 * CHIP_PADDING;
  }

  /** A gauge, at `value` of `most`. It is empty only at 0. */
  bar({ x, y, width, height }: Rect, value: number, most: number, colour: Colour): void {
    const filled = value <= 0 ? 0 : Math.max(1, (width - 2) * Math.min(value, most) / most | 0);
    this.#ops.write(OPS.uiBar, x, y, width, height, filled, colour);
  }

  /** By its top left corner. Creatures and people are 56 texels square. `style` is as a sprite's. */
  picture(picture: number, x: number, y: number, scale = 2, style = 0): void {
    this.#ops.write(OPS.uiPicture, x, y, picture, style, scale);
  }

  /** A creature's icon, 16 texels square. It hops once in every two `frameTicks`. */
  icon(picture: number, x: number, y: number, scale = 2, frameTicks = 0): void {
    this.#ops.write(OPS.uiIcon, x, y, picture, scale, frameTicks);
  }

  /** Cuts all of the view's pictures off above one row of pixels and from another down. */
  cropPictures(top: number, bottom: number): void {
    this.#ops.write(OPS.uiCrop, top, bottom);
  }

  /** Puts the video plane here, over all views. The area has the plane's shape. */
  video({ x, y, width }: Rect): void {
    this.#ops.write(OPS.videoPlace, x, y, width);
  }

  /** Makes an area one of a menu's entries: a tap chooses it, and the cursor shows there. */
  entry(area: Rect, index: number, cursor: Cursor): void {
    this.targets.push({ area, entry: index, button: BUTTONS.A });
    if (index === cursor.index) {
      const fill = cursor.isResting ? COLOURS.restingCursor : COLOURS.cursor;
      this.#box(area, fill, cursor.isResting ? fill : COLOURS.cursorRim, CURSOR_STYLE);
    }
    if (index === cursor.marked) this.#box(area, 0, COLOURS.blue, MARK_STYLE);
  }

  /** A tap here presses a button, after pointing at an entry if one is given. Later areas win. */
  button(area: Rect, button: number, entry?: number): void {
    this.targets.push({ area, entry, button });
  }

  #box({ x, y, width, height }: Rect, fill: Colour, rim: Colour, style: number): void {
    const { words } = this.#ops;
    const at = this.#ops.begin(OPS.uiBox.code, 7);
    words[at] = x;
    words[at + 1] = y;
    words[at + 2] = width;
    words[at + 3] = height;
    words[at + 4] = fill;
    words[at + 5] = rim;
    words[at + 6] = style;
  }

  #label(text: Words, x: number, y: number, style: TextStyle, room: number, anchor: number): void {
    const glyphs = typeof text === "string" ? glyphsOf(text) : text;
    const { length } = glyphs;
    if (length === 0) return;
    let { scale } = style;
    if (room > 0 && length * GLYPH_TEXELS * scale > room) {
      const texels = widthOf(this.#font, glyphs);
      for (; scale > 1 && texels * scale > room; scale--) y += GLYPH_TEXELS >> 1;
    }
    const { words } = this.#ops;
    const at = this.#ops.begin(OPS.uiLabel.code, 4 + length);
    words[at] = x;
    words[at + 1] = y;
    words[at + 2] = style.colour;
    words[at + 3] = scale | style.effects | anchor;
    for (let index = 0; index < length; index++) words[at + 4 + index] = glyphs[index];
  }
}
