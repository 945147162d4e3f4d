/** An array of bits in the order of the cartridge's `FlagAction`: the lowest of each byte first. */
export class Flags {
  constructor(readonly bytes: Uint8Array) {}

  /** `CountSetBits`. */
  get count(): number {
    let count = 0;
    for (let bit = 0; bit < this.bytes.length * 8; bit++) if (this.has(bit)) count++;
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
