/**
 * Finds values again by their content. A key is any list of 32-bit integers: add each, and then ask
 * with `remember`. Only a new key takes any memory, so asking is cheap enough for every block.
 */
export class ContentMap<Value> {
  /** Every key end to end, and then the one that is being added to. */
  #numbers = new Int32Array(16);
  #bytes = new Uint8Array(this.#numbers.buffer);
  #length = 0;
  readonly #starts = [0];
  readonly #values: (Value | undefined)[] = [];
  /** The last key with each hash, and for each key the one before it with the same, or -1. */
  readonly #lastByHash = new Map<number, number>();
  readonly #earlier: number[] = [];

  /** How many keys there are, the one that `make` is called for included. */
  get size(): number {
    return this.#values.length;
  }

  add(number: number): this {
    const at = this.#extend(1);
    this.#numbers[at] = number;
    return this;
  }

  addAll(numbers: ArrayLike<number>): this {
    const at = this.#extend(numbers.length);
    this.#numbers.set(numbers, at);
    return this;
  }

  /** Four to a number, with zeros after the last. */
  addBytes(bytes: Uint8Array): this {
    const at = this.#extend((bytes.length >> 2) + 1);
    this.#numbers[this.#length - 1] = 0;
    this.#bytes.set(bytes, 4 * at);
    return this;
  }

  /** Part of a grid that is `stride` wide, from its north-west `corner`. Its `width` is even. */
  addRectangle(grid: Int16Array, stride: number, corner: number, width: number, height: number) {
    let at = this.#extend(width * height >> 1);
    const numbers = this.#numbers;
    for (let row = corner; row < corner + height * stride; row += stride) {
      for (let index = row; index < row + width; index += 2) {
        numbers[at++] = grid[index] & 0xffff | grid[index + 1] << 16;
      }
    }
    return this;
  }

  /** Ends the key. Gives the value under it, which is made and kept if there is none yet. */
  remember(make: () => Value): Value {
    const key = this.#endKey();
    return this.#values[key] ??= make();
  }

  #extend(count: number): number {
    const at = this.#length;
    this.#length += count;
    if (this.#length > this.#numbers.length) {
      const old = this.#numbers;
      this.#numbers = new Int32Array(2 * this.#length);
      this.#numbers.set(old);
      this.#bytes = new Uint8Array(this.#numbers.buffer);
    }
    return at;
  }

  #endKey(): number {
    const starts = this.#starts;
    const start = starts[this.size];
    const length = this.#length - start;
    const hash = hashOf(this.#numbers, start, length);
    const last = this.#lastByHash.get(hash) ?? -1;
    for (let key = last; key >= 0; key = this.#earlier[key]) {
      if (starts[key + 1] - starts[key] !== length) continue;
      if (!isRepeat(this.#numbers, starts[key], start, length)) continue;
      this.#length = start;
      return key;
    }
    this.#lastByHash.set(hash, this.size);
    this.#earlier.push(last);
    starts.push(this.#length);
    return this.#values.push(undefined) - 1;
  }
}

/** Small enough for V8 to hold unboxed. */
function hashOf(numbers: Int32Array, start: number, length: number): number {
  let hash = length;
  for (let at = start; at < start + length; at++) {
    hash = Math.imul(hash << 13 | hash >>> 19, 0x2c1b3c6d) + numbers[at] | 0;
  }
  return Math.imul(hash, 0x2c1b3c6d) >> 2;
}

function isRepeat(numbers: Int32Array, first: number, second: number, length: number): boolean {
  for (let at = 0; at < length; at++) {
    if (numbers[first + at] !== numbers[second + at]) return false;
  }
  return true;
}
