/**
 * An outline of a release: which of its bytes a randomiser may change, what each of them holds, and
 * hashes of all the rest. `./run manifest` writes them, so that the intake needs no labels.
 */

import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { crc32 } from "../../../schema/crc32.ts";

/** What a field holds, by the letter that stands for it in a pattern. */
export const KINDS = {
  b: "any byte",
  s: "a species",
  l: "a level",
  m: "a move",
  M: "a move or none",
  i: "an item",
  t: "a type",
  g: "a growth rate",
  p: "a number of power points",
  e: "an effectiveness",
  o: "the start of a text",
  c: "a letter",
  n: "a name",
  x: "a text",
} as const;
export type Kind = keyof typeof KINDS;

export interface Field {
  /** In the file. */
  readonly offset: number;
  readonly kind: Kind;
  readonly bytes: number;
}

/**
 * Fields in the file's order, in lines. Each is its letter, and its length if that is not 1. `_`
 * stands for the bytes between: `_16ls_n10` has a level at 16, a species, and a name at 19.
 */
export type Pattern = readonly string[];

export interface Outline {
  /** Of the image with every field zeroed. */
  readonly sha1: string;
  /** The CRC-32 of each piece of that, in lines, which tell where a change is. */
  readonly pieces: readonly string[];
  /** The values that the cartridge has names for, as ranges such as `1-30 33`. */
  readonly values: Readonly<Record<"s" | "m" | "i" | "t" | "g", string>>;
  /** By what a player would call each. */
  readonly tables: Readonly<Record<string, Pattern>>;
  /** Bytes of the tables that must be equal, by what they stand for. */
  readonly copies: Readonly<Record<string, Pattern>>;
  /** Code that is either the original or one known patch, by the SHA-1 of its fields. */
  readonly code: Readonly<Record<string, Code>>;
  /** Evolutions and moves by level: a pointer for each species, and the room that they point to. */
  readonly growth: { readonly pointers: Pattern; readonly room: Pattern };
  /** The routine that shows a starter's entry, the room for its patch, and `wPokedexOwned`. */
  readonly starterDex?: { readonly at: Pattern; readonly plain: string; readonly owned: number };
}

export interface Code {
  readonly at: Pattern;
  readonly plain: string;
  readonly patched: string;
}

export const BANK_BYTES = 0x4000;
export const PIECE_BYTES = 0x1000;

export function fieldsOf(pattern: Pattern): Field[] {
  const fields: Field[] = [];
  let offset = 0;
  for (const [, kind, length] of pattern.join("").matchAll(/(\D)(\d*)/g)) {
    const bytes = Number(length || 1);
    if (kind !== "_") fields.push({ offset, kind: kind as Kind, bytes });
    offset += bytes;
  }
  return fields;
}

/** Throws if two fields overlap. */
export function patternOf(fields: readonly Field[]): Pattern {
  const run = (kind: string, bytes: number) => bytes === 0 ? "" : kind + (bytes === 1 ? "" : bytes);
  let end = 0;
  const runs = fields.toSorted((a, b) => a.offset - b.offset).map(({ offset, kind, bytes }) => {
    if (offset < end) throw new Error(`Expected fields apart, found two at ${placeOf(offset)}.`);
    const gap = offset - end;
    end = offset + bytes;
    return run("_", gap) + run(kind, bytes);
  });
  return runs.join("").match(/.{1,88}/g) ?? [];
}

export const placeOf = (offset: number) => `0x${offset.toString(16).toUpperCase()}`;

export const bytesIn = (image: Uint8Array, { offset, bytes }: Field) =>
  image.subarray(offset, offset + bytes);

export const hashOf = (bytes: Uint8Array) => bytesToHex(sha1(bytes));

export function hashOfFields(image: Uint8Array, pattern: Pattern): string {
  return hashOf(Uint8Array.from(fieldsOf(pattern).flatMap((field) => [...bytesIn(image, field)])));
}

/** A copy with every byte that may change set to 0. */
export function masked(image: Uint8Array, outline: Omit<Outline, "sha1" | "pieces">): Uint8Array {
  const { tables, code, growth, starterDex } = outline;
  const patterns = [
    ...Object.values(tables),
    ...Object.values(code).map(({ at }) => at),
    ...Object.values(growth),
    starterDex?.at ?? [],
  ];
  const copy = image.slice();
  for (const field of patterns.flatMap(fieldsOf)) bytesIn(copy, field).fill(0);
  return copy;
}

export function pieceHashes(image: Uint8Array): string[] {
  return Array.from({ length: image.length / PIECE_BYTES }, (_, piece) => {
    const bytes = image.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    return crc32(bytes).toString(36);
  });
}
