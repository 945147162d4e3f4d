/** An array of bits in the order of the cartridge's `FlagAction`: the lowest of each byte first. */
export class Flags {
  constructor(readonly bytes: Uint8Array) {}

  /** `CountSetBits`. */
  get count(): number {
    let count = 0;
    for (let at = 0; at < this.bytes.length; at++) {
      for (let bits = this.bytes[at]; bits !== 0; bits &= bits - 1) count++;
    }
    return count;
  }

  has(bit: number): boolean {
    return (this.bytes[bit >> 3] & 1 << (bit & 7)) !== 0;
  }

  set(bit: number, on: boolean): void {
    if (on) this.bytes[bit >> 3] |= 1 << (bit & 7);
    else this.bytes[bit >> 3] &= ~(1 << (bit & 7));
  }
}
