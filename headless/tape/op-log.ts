import { Spool } from "../spool.ts";
import { NO_OPS } from "./engine.ts";
import type { TickSink } from "./play.ts";

/** Each chunk is whole ticks: the count of a tick's words, and then those. It ends at a count of -1. */
const CHUNK_WORDS = 1 << 16;
const END = -1;

/** The ops of every tick of a tape of any length. It can be gone through many times, even at once. */
export class OpLog implements TickSink, Iterable<Int32Array>, Disposable {
  /** As long as the cartridge's own clock runs. */
  readonly mostHours = 255;
  /** In ticks. */
  length = 0;
  readonly #spool = new Spool();
  readonly #latest = new Int32Array(CHUNK_WORDS).fill(END);
  #used = 0;

  add(_buttons: number, ops: Int32Array): void {
    this.length++;
    if (this.#used + ops.length + 2 > CHUNK_WORDS) {
      this.#spool.append(new Uint8Array(this.#latest.buffer));
      this.#latest.fill(END);
      this.#used = 0;
    }
    this.#latest[this.#used] = ops.length;
    this.#latest.set(ops, this.#used + 1);
    this.#used += 1 + ops.length;
  }

  *[Symbol.iterator](): Generator<Int32Array> {
    const read = this.#spool.reader();
    for (let isLatest = false; !isLatest;) {
      const bytes = read(this.#latest.byteLength);
      isLatest = bytes.length === 0;
      const words = isLatest ? this.#latest : new Int32Array(bytes.buffer);
      for (let at = 0; words[at] !== END; at += 1 + words[at]) {
        yield words[at] === 0 ? NO_OPS : words.subarray(at + 1, at + 1 + words[at]);
      }
    }
  }

  [Symbol.dispose](): void {
    this.#spool[Symbol.dispose]();
  }
}
