/** The interface's colours and kinds of text. Views take theirs from here, and make up none. */

import { LABEL_BOBS, LABEL_SHADOW } from "../../../schema/interface.ts";

/** RGBA with red lowest, as ops take it. */
export type Colour = number;

export function rgb(hex: number, alpha = 255): Colour {
  return hex >> 16 | hex & 0xff00 | (hex & 0xff) << 16 | alpha << 24;
}

export function withAlpha(colour: Colour, alpha: number): Colour {
  return colour & 0xffffff | alpha << 24;
}

export const COLOURS = {
  paper: rgb(0xfffaee),
  /** A well in the paper, for a picture or a figure. */
  well: rgb(0xefe6d2),
  ink: rgb(0x272c4a),
  faintInk: rgb(0x5c5f7c),
  white: rgb(0xffffff),
  /** What a page lays over the world. */
  veil: rgb(0x1a2860, 216),
  /** Above and below the opening film. */
  bars: rgb(0x0c0e1c),
  cursor: rgb(0xffd75e),
  cursorRim: rgb(0xe79a1f),
  restingCursor: rgb(0xf3e3b4),
  /** Accents. White can be read on each, and each can be read on paper. */
  red: rgb(0xcc3340),
  orange: rgb(0xb85410),
  gold: rgb(0x8f6a00),
  green: rgb(0x227d45),
  teal: rgb(0x12788a),
  blue: rgb(0x2f63c8),
  purple: rgb(0x8447b8),
  pink: rgb(0xc0367f),
  brown: rgb(0x85603a),
  grey: rgb(0x666b85),
  /** For bars only. */
  healthy: rgb(0x4fd672),
  hurt: rgb(0xffc533),
  critical: rgb(0xff5a52),
  experience: rgb(0x55b8ff),
} as const;

const TYPE_COLOURS: Readonly<Record<string, Colour | undefined>> = {
  FIGHTING: COLOURS.red,
  FLYING: COLOURS.blue,
  POISON: COLOURS.purple,
  GROUND: COLOURS.brown,
  ROCK: COLOURS.brown,
  BUG: COLOURS.green,
  GHOST: COLOURS.purple,
  FIRE: COLOURS.orange,
  WATER: COLOURS.blue,
  GRASS: COLOURS.green,
  ELECTRIC: COLOURS.gold,
  PSYCHIC_TYPE: COLOURS.pink,
  ICE: COLOURS.teal,
  DRAGON: COLOURS.teal,
};

export function colourOfType({ name }: { name: string }): Colour {
  return TYPE_COLOURS[name] ?? COLOURS.grey;
}

/** `scale` is in pixels a texel, and `effects` are the bits of a label's style. */
export interface TextStyle {
  readonly colour: Colour;
  readonly scale: number;
  readonly effects: number;
}

export function textStyle(colour: Colour, scale = 2, effects = 0): TextStyle {
  return { colour, scale, effects };
}

/** Whatever must be read to play is at two pixels a texel. One is for captions and small figures. */
export const TEXT = {
  body: textStyle(COLOURS.ink),
  faint: textStyle(COLOURS.faintInk),
  /** On an accent, the veil or the world. */
  title: textStyle(COLOURS.white, 2, LABEL_SHADOW),
  small: textStyle(COLOURS.ink, 1),
  caption: textStyle(COLOURS.faintInk, 1),
  smallWhite: textStyle(COLOURS.white, 1),
  /** The arrow that says that there is more. */
  prompt: textStyle(COLOURS.red, 2, LABEL_BOBS),
} as const;
