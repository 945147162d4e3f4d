/** The screen as tools read it: from the ops that the core was given, so as a player sees it. */

import { charmapOf } from "../../../schema/charmap.ts";
import type { Status } from "../../../schema/host.ts";
import {
  BOX_GLIDES,
  GLYPH_TEXELS,
  LABEL_CENTRED,
  LABEL_RIGHT,
  MOST_SCALE,
  SYMBOLS,
} from "../../../schema/interface.ts";
import type { Language } from "../../../schema/languages.ts";
import type {
  Reading,
  SeenArea,
  SeenBox,
  SeenText,
  SeenView,
} from "../../../schema/observation.ts";
import { OPS } from "../../../schema/ops.ts";
import { language } from "../../data/language.ts";
import { widthOf } from "./font.ts";
import { contains } from "./layout.ts";
import type { Layer, Screen } from "./screen.ts";

/** From the bottom up. */
export function readScreen({ shownLayers, font }: Screen): SeenView[] {
  return shownLayers.map((layer) => readLayer(layer, font));
}

export function readWords(views: readonly SeenView[], menu: Status["menu"]): Reading {
  const wordsOf = (view?: SeenView) => view?.texts.map(({ text }) => text.trimEnd()) ?? [];
  const waiting = views.find(({ name }) => name === menu?.name);
  const cursor = waiting?.boxes.find(({ isCursor }) => isCursor);
  return {
    texts: views.flatMap(wordsOf),
    pointedAt: cursor ? textsIn(waiting!, cursor) : [],
    talk: wordsOf(views.find(({ name }) => name === "talk")),
    partySlot: menu?.name === "party" ? menu.cursor : undefined,
  };
}

/** The runs of text that start in a part of a view. */
export function textsIn({ texts }: SeenView, area: SeenArea): string[] {
  return texts.filter(({ x, y }) => contains(area, x, y)).map(({ text }) => text);
}

export function charactersOf(glyphs: ArrayLike<number>, language: Language): string {
  const { characters } = charmapOf(language);
  const symbol = (glyph: number) => Object.entries(SYMBOLS).find(([, code]) => code === glyph)?.[0];
  return Array.from(glyphs, (glyph) => characters.get(glyph) ?? symbol(glyph) ?? " ").join("");
}

function readLayer(layer: Layer, font: Uint8Array): SeenView {
  const { name, ops, targets } = layer;
  const [texts, boxes]: [SeenText[], SeenBox[]] = [[], []];
  for (let at = 0; at < ops.length; at += 1 + (ops[at] >> 16)) {
    const code = ops[at] & 0xffff, args = ops.subarray(at + 1, at + 1 + (ops[at] >> 16));
    if (code === OPS.uiLabel.code) texts.push(readLabel(args, font));
    else if (code === OPS.uiBox.code) {
      const [x, y, width, height, colour, , style] = args;
      boxes.push({ x, y, width, height, colour, isCursor: (style & BOX_GLIDES) !== 0 });
    }
  }
  return {
    name,
    texts,
    boxes,
    targets: targets.map(({ area, entry, button }) => ({ ...area, entry, button })),
  };
}

function readLabel(args: Int32Array, font: Uint8Array): SeenText {
  const [[anchor, y, colour, style], glyphs] = [args, args.subarray(4)];
  const scale = style & MOST_SCALE;
  const width = widthOf(font, glyphs) * scale, height = (GLYPH_TEXELS - 1) * scale;
  const x = anchor - (style & LABEL_RIGHT ? width : style & LABEL_CENTRED ? width >> 1 : 0);
  return { text: charactersOf(glyphs, language()), x, y, width, height, scale, colour };
}
