/** One scene: its draws, and the memory that must stay as it is until the GPU has finished them. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { hex } from "../../cpu.ts";
import type { Memory } from "../../memory.ts";
import type { Draw } from "./draw.ts";
import { rasterise } from "./raster.ts";
import { SURFACE_BYTES } from "./surfaces.ts";

export class Scene {
  readonly draws: Draw[] = [];
  readonly #copies = new Map<string, { address: number; bytes: Uint8Array }>();
  #isPainted = false;

  /** `pixels` is the address that it draws to, and `sync` the object that says when it has. */
  constructor(readonly memory: Memory, readonly pixels: number, readonly sync: number) {}

  /** A copy of memory that the GPU will read. */
  borrow(address: number, length: number, alignment: number): Uint8Array {
    const key = `${address} ${length}`;
    if (!this.#copies.has(key)) {
      this.#copies.set(key, {
        address,
        bytes: this.memory.mapped(address, length, alignment).slice(),
      });
    }
    return this.#copies.get(key)!.bytes;
  }

  /** Call when the GPU would have finished. */
  giveBack(): void {
    for (const { address, bytes } of this.#copies.values()) {
      const isSame = Buffer.compare(bytes, this.memory.read(address, bytes.length)) === 0;
      assert.ok(isSame, `Memory at ${hex(address)} was changed while the GPU was reading it`);
    }
    this.#copies.clear();
  }

  /** Writes its pixels. That is slow, so it is put off until someone is about to look. */
  paint(): void {
    if (!this.#isPainted) rasterise(this.draws, this.memory.writable(this.pixels, SURFACE_BYTES));
    this.#isPainted = true;
  }
}
