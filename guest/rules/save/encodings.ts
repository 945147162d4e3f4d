/** How the cartridge stores numbers and names. Writing back what was read changes no byte. */

import { CODES, STRING_END } from "../../../schema/charmap.ts";
import { FIRST_GLYPH } from "../../../schema/records/text.ts";

export const NAME_BYTES = 11;
const PERSON_LETTERS = 7;
const QUESTION_MARK = CODES.get("?")!;
/** Follows the last entry of a list. */
export const LIST_END = 0xff;

export interface Encoding {
  read(image: Uint8Array, at: number): number;
  write(image: Uint8Array, at: number, value: number): void;
}

/** The highest byte comes first. */
function bigEndian(bytes: number): Encoding {
  return {
    read(image, at) {
      let value = 0;
      for (let index = 0; index < bytes; index++) value = value << 8 | image[at + index];
      return value;
    },
    write(image, at, value) {
      for (let index = bytes - 1; index >= 0; index--, value >>= 8) image[at + index] = value;
    },
  };
}

export const BYTE = bigEndian(1);
export const WORD = bigEndian(2);
export const TRIPLE = bigEndian(3);

/** Sixteen flags, in the order of `FlagAction`. */
export const FLAG_WORD: Encoding = {
  read: (image, at) => image[at] | image[at + 1] << 8,
  write: (image, at, value) => image.set([value, value >> 8], at),
};

/** Two decimal digits a byte. A digit above 9 reads as 9. */
export function decimal(bytes: number): Encoding {
  function read(image: Uint8Array, at: number): number {
    let value = 0;
    for (const pair of image.subarray(at, at + bytes)) {
      value = value * 100 + Math.min(9, pair >> 4) * 10 + Math.min(9, pair & 15);
    }
    return value;
  }
  return {
    read,
    write(image, at, value) {
      if (value === read(image, at)) return;
      for (let index = bytes - 1; index >= 0; index--, value = value / 100 | 0) {
        image[at + index] = (value / 10 | 0) % 10 << 4 | value % 10;
      }
    },
  };
}

/**
 * The bytes behind each name that was read. They go wherever the name goes, with what follows the
 * terminator and with the codes that cannot be shown.
 */
const storedNames = new WeakMap<Uint8Array, Uint8Array>();

/** A name as it is shown: a code that is no letter is a question mark. */
function readName(image: Uint8Array, at: number, unterminatedLetters: number): Uint8Array {
  const stored = image.slice(at, at + NAME_BYTES);
  const end = stored.indexOf(STRING_END);
  const name = stored.slice(0, end < 0 ? unterminatedLetters : end);
  for (let index = 0; index < name.length; index++) {
    if (name[index] < FIRST_GLYPH) name[index] = QUESTION_MARK;
  }
  storedNames.set(name, stored);
  return name;
}

export function readNickname(image: Uint8Array, at: number): Uint8Array {
  return readName(image, at, NAME_BYTES - 1);
}

export function readPersonName(image: Uint8Array, at: number): Uint8Array {
  return readName(image, at, PERSON_LETTERS);
}

export function writeName(image: Uint8Array, at: number, name: Uint8Array): void {
  const stored = storedNames.get(name);
  if (stored) image.set(stored, at);
  else image.fill(STRING_END, at, at + NAME_BYTES).set(name.subarray(0, NAME_BYTES - 1), at);
}

export function holds(image: Uint8Array, at: number, bytes: Uint8Array): boolean {
  for (let index = 0; index < bytes.length; index++) {
    if (image[at + index] !== bytes[index]) return false;
  }
  return true;
}
