/** The program's address space. Whatever a mock is pointed at is checked here. */

import assert from "node:assert/strict";
import { wordAt } from "../../../packager/vita/words.ts";
import { type Cpu, hex } from "./cpu.ts";

const [LOWEST, HIGHEST] = [0x6000_0000, 0xa000_0000];
const PAGE_BYTES = 4096;
/** New memory is not zeroes, so that nothing can count on that. */
const POISON = 0xa5;
const LONGEST_TEXT = 256;

export interface Region {
  readonly start: number;
  readonly end: number;
  readonly kind: "code" | "main" | "video";
  /** What GXM has been told that it is for. */
  mappedAs?: "data" | "vertex code" | "fragment code";
}

export class Memory {
  /** Only the pages that are touched cost anything. */
  readonly #bytes = new Uint8Array(HIGHEST - LOWEST);
  readonly #regions: Region[] = [];
  readonly #next = { video: LOWEST, main: 0x8400_0000 };

  constructor(readonly cpu: Pick<Cpu, "map">) {}

  /** Maps zeroes at an address of the loader's choice, and returns them for it to fill. */
  place(start: number, bytes: number, kind: Region["kind"]): Uint8Array {
    const end = start + Math.ceil(bytes / PAGE_BYTES) * PAGE_BYTES;
    const pages = this.#bytes.subarray(start - LOWEST, end - LOWEST);
    this.cpu.map(start, pages, kind === "code" ? "code" : "data");
    this.#regions.push({ start, end, kind });
    return pages;
  }

  /** Leaves a gap on each side, so that running off a block or a stack is a fault. */
  allocate(bytes: number, kind: "main" | "video" = "main"): Region {
    const gap = kind === "video" ? 256 << 10 : PAGE_BYTES;
    this.place(this.#next[kind], bytes, kind).fill(POISON);
    const region = this.#regions.at(-1)!;
    this.#next[kind] = region.end + gap;
    return region;
  }

  regionOf(address: number, bytes: number): Region {
    const region = this.#regions.find(({ start, end }) =>
      address >= start && address + bytes <= end
    );
    if (!region) assert.fail(`${bytes} bytes at ${hex(address)} are not in memory`);
    return region;
  }

  read(address: number, bytes: number, alignment = 1): Uint8Array {
    this.regionOf(address, bytes);
    if (address % alignment !== 0) assert.fail(`${hex(address)} is not aligned to ${alignment}`);
    return this.#bytes.subarray(address - LOWEST, address - LOWEST + bytes);
  }

  /** The same bytes as `read`, if the program could write them. */
  writable(address: number, bytes: number, alignment = 1): Uint8Array {
    if (this.regionOf(address, bytes).kind === "code") assert.fail(`${hex(address)} is read-only`);
    return this.read(address, bytes, alignment);
  }

  /** The same bytes as `read`, if the GPU could reach them. */
  mapped(address: number, bytes: number, alignment: number, as = "data"): Uint8Array {
    const { mappedAs } = this.regionOf(address, bytes);
    if (mappedAs !== as) assert.fail(`${hex(address)} is not mapped for the GPU as ${as}`);
    return this.read(address, bytes, alignment);
  }

  words(address: number, count: number): number[] {
    const bytes = this.read(address, count * 4, 4);
    return Array.from({ length: count }, (_, index) => wordAt(bytes, index * 4));
  }

  setWords(address: number, ...words: number[]): void {
    const { buffer, byteOffset } = this.writable(address, words.length * 4, 4);
    new Uint32Array(buffer, byteOffset, words.length).set(words);
  }

  text(address: number): string {
    const bytes = this.read(
      address,
      Math.min(LONGEST_TEXT, this.regionOf(address, 1).end - address),
    );
    assert.ok(bytes.includes(0), `The text at ${hex(address)} has no end`);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
