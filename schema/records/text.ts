/**
 * A text's record. A byte from `FIRST_GLYPH` up is a tile of the font, and a lower one is a command.
 * A command from `FIRST_NAMED_COMMAND` up is followed by a length and that many bytes of a name.
 */

import type { TextToken } from "../text.ts";

export const TEXT_COMMANDS = {
  line: 0x00,
  cont: 0x01,
  para: 0x02,
  prompt: 0x03,
  wait: 0x04,
  scroll: 0x05,
  pause: 0x06,
  next: 0x07,
  page: 0x08,
  player: 0x09,
  rival: 0x0a,
  user: 0x0b,
  target: 0x0c,
  script: 0x0d,
  string: 0x20,
  number: 0x21,
  bcd: 0x22,
  sound: 0x23,
  cry: 0x24,
} as const satisfies Record<Exclude<TextToken["kind"], "glyphs">, number>;

export const FIRST_NAMED_COMMAND = 0x20;
export const FIRST_GLYPH = 0x60;
