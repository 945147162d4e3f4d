/** Reading a cartridge's ROM by label and by pointer. */

import type { Language } from "../schema/languages.ts";
import { type GameId, type ReleaseId, RELEASES } from "../schema/releases.ts";
import type { Address, Labels } from "./manifest/labels.ts";
import { Names } from "./manifest/names.ts";

const BANK_BYTES = 0x4000;

/** Reads forwards from a place in ROM. Reading past the end of a bank throws. */
export class Cursor implements Address {
  constructor(private readonly rom: Uint8Array, readonly bank: number, public address: number) {}

  /** The place in the file. */
  get offset(): number {
    return this.address < BANK_BYTES ? this.address : (this.bank - 1) * BANK_BYTES + this.address;
  }

  peek(): number {
    const value = this.address < 2 * BANK_BYTES ? this.rom[this.offset] : undefined;
    if (value !== undefined) return value;
    throw new RangeError(`${this.bank.toString(16)}:${this.address.toString(16)} is not in ROM.`);
  }

  byte(): number {
    const value = this.peek();
    this.address++;
    return value;
  }

  /** Little-endian. */
  word(): number {
    return this.byte() | this.byte() << 8;
  }

  bytes(count: number): number[] {
    return this.times(count, () => this.byte());
  }

  skip(count: number): this {
    this.address += count;
    return this;
  }

  /** Reads an address, and gives a cursor there. */
  pointer(bank = this.bank): Cursor {
    return new Cursor(this.rom, bank, this.word());
  }

  clone(): Cursor {
    return new Cursor(this.rom, this.bank, this.address);
  }

  /** Reads `count` entries. */
  times<T>(count: number, read: (index: number) => T): T[] {
    const entries: T[] = [];
    for (let i = 0; i < count; i++) entries.push(read(i));
    return entries;
  }

  /** Reads entries until one would start with `end`, and steps over that byte. */
  until<T>(end: number, read: (index: number) => T): T[] {
    const entries: T[] = [];
    while (this.peek() !== end) entries.push(read(entries.length));
    this.skip(1);
    return entries;
  }

  bytesUntil(end: number): number[] {
    return this.until(end, () => this.byte());
  }

  /** Rows of `width` bytes, up to one that starts with 0xFF. */
  rows(width: number): number[][] {
    return this.until(0xff, () => this.bytes(width));
  }
}

export class Rom {
  readonly game: GameId;
  readonly language: Language;

  constructor(
    readonly bytes: Uint8Array,
    readonly labels: Labels,
    release: ReleaseId = "red",
    readonly names = new Names(),
  ) {
    ({ game: this.game, language: this.language } = RELEASES[release]);
  }

  at(where: string | Address): Cursor {
    const { bank, address } = typeof where === "string" ? this.labels.get(where) : where;
    return new Cursor(this.bytes, bank, address);
  }

  /** The number of bytes from a place to the next label, which is the size of most tables. */
  extent(where: string | Address): number {
    const start = this.at(where);
    return this.labels.after(start).address - start.address;
  }

  /** The name of a place. Of several it gives the last, which is nearest to the data. */
  labelAt(place: Address): string {
    const names = this.labels.at(place);
    const name = names.findLast((name) => !name.includes(".")) ?? names.at(-1);
    if (name !== undefined) return name;
    throw new Error(`${place.bank.toString(16)}:${place.address.toString(16)} has no label.`);
  }
}
