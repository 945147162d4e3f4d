/** Holds the data that a randomiser may change to what the cartridge could play. */

import { STRING_END } from "../../../schema/charmap.ts";
import {
  BANK_BYTES,
  bytesIn,
  type Field,
  fieldsOf,
  type Kind,
  KINDS,
  type Outline,
  placeOf,
} from "./outline.ts";

const FIRST_LETTER = 0x7f;
const [POKE, DONE] = [0x54, 0x57];
/** A new line, a new page and a scroll. */
const BREAKS = [0x4f, 0x51, 0x55];
const [BY_LEVEL, BY_ITEM, BY_TRADE] = [1, 2, 3];

/** The kinds whose values are the same in every game. */
const VALUES = { b: "0-255", l: "1-100", p: "0-40", e: "0 5 10 20", o: `0 ${DONE}` };

function setOf(ranges: string): ReadonlySet<number> {
  return new Set(
    ranges.split(" ").flatMap((range) => {
      const [first, last = first] = range.split("-").map(Number);
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    }),
  );
}

const isLetter = (code: number) => code >= FIRST_LETTER || code === POKE;

/** A byte that will not do, and what should be there. */
interface Stray {
  readonly offset: number;
  readonly wanted: string;
}

class Checker {
  readonly #values: Partial<Record<Kind, ReadonlySet<number>>>;

  constructor(private readonly image: Uint8Array, outline: Outline) {
    const ranges = Object.entries({ ...VALUES, ...outline.values });
    this.#values = Object.fromEntries(ranges.map(([kind, values]) => [kind, setOf(values)]));
  }

  field(field: Field): Stray | undefined {
    const at = this.#firstStray(field.kind, bytesIn(this.image, field), field.offset);
    return at < 0 ? undefined : { offset: field.offset + at, wanted: KINDS[field.kind] };
  }

  /** One species' evolutions and then its moves, each list ending in 0. */
  growth(pointer: Field, room: readonly Field[]): Stray | undefined {
    const { image } = this;
    const [low, high] = bytesIn(image, pointer);
    let at = pointer.offset - pointer.offset % BANK_BYTES + (high << 8 | low) - BANK_BYTES;
    const area = room.find(({ offset, bytes }) => at >= offset && at < offset + bytes);
    if (!area) return { offset: pointer.offset + 1, wanted: "a pointer into it" };
    const end = area.offset + area.bytes;
    const entry = (kinds: string) => {
      for (const kind of kinds) {
        // The cartridge reads a lowest level for every evolution. We take it to be 1.
        const stray = kind !== "1"
          ? this.field({ offset: at, kind: kind as Kind, bytes: 1 })
          : image[at] !== 1 && { offset: at, wanted: "level 1" };
        if (stray) return stray;
        at++;
      }
    };
    const evolutions: Record<number, string> = {
      [BY_LEVEL]: "bls",
      [BY_ITEM]: "bi1s",
      [BY_TRADE]: "b1s",
    };
    for (const kindsOf of [(first: number) => evolutions[first], () => "lm"]) {
      while (at < end && image[at] !== 0) {
        const kinds = kindsOf(image[at]);
        const stray = kinds ? entry(kinds) : { offset: at, wanted: "a way to evolve" };
        if (stray) return stray;
      }
      if (at++ >= end) return { offset: end - 1, wanted: "the end of a list" };
    }
  }

  #firstStray(kind: Kind, bytes: Uint8Array, offset: number): number {
    const last = bytes.length - 1;
    switch (kind) {
      case "c":
        return bytes.findIndex((code) => !isLetter(code));
      case "n": {
        const end = bytes.findIndex((code) => !isLetter(code));
        return end > 0 && bytes[end] === STRING_END ? -1 : end;
      }
      case "x": {
        const end = bytes.findIndex((code) => !isLetter(code) && !BREAKS.includes(code));
        const isEnded = bytes[end] === DONE ||
          bytes[end] === STRING_END && bytes[end + 1] === STRING_END;
        return end > 0 && isEnded ? -1 : end < 0 ? last : end;
      }
      case "M":
        // No move comes after an empty slot.
        return bytes.findIndex((move, at) =>
          move !== 0 && (!this.#values.m!.has(move) || this.image[offset + at - 1] === 0)
        );
      default:
        return bytes.findIndex((value) => !this.#values[kind]!.has(value));
    }
  }
}

/** The first thing wrong with an image's tables, as a clause. */
export function faultInTables(image: Uint8Array, outline: Outline): string | undefined {
  const checker = new Checker(image, outline);
  const tell = (table: string, { offset, wanted }: Stray) =>
    `its table of ${table} has ${image[offset]} at ${placeOf(offset)}, where ${wanted} should be`;

  for (const [table, pattern] of Object.entries(outline.tables)) {
    for (const field of fieldsOf(pattern)) {
      const stray = checker.field(field);
      if (stray) return tell(table, stray);
    }
  }
  const room = fieldsOf(outline.growth.room);
  for (const pointer of fieldsOf(outline.growth.pointers)) {
    // Those of a single byte are of the numbers that are no species.
    const stray = pointer.bytes > 1 && checker.growth(pointer, room);
    if (stray) return tell("evolutions and moves learnt", stray);
  }
  for (const [subject, pattern] of Object.entries(outline.copies)) {
    const [first, ...others] = fieldsOf(pattern).map(({ offset }) => offset);
    const other = others.find((offset) => image[offset] !== image[first]);
    if (other !== undefined) {
      return `it names one species for ${subject} at ${placeOf(first)}, ` +
        `and another at ${placeOf(other)}`;
    }
  }
}
