/** An array of bits in the order of the cartridge's `FlagAction`: the lowest of each byte first. */
export class Flags {
  constructor(readonly bytes: Uint8Array) {}

  has(bit: number): boolean {
    return (this.bytes[bit >> 3] & 1 << (bit & 7)) !== 0;
  }

  set(bit: number, on: boolean): void {
    if (on) this.bytes[bit >> 3] |= 1 << (bit & 7);
    else this.bytes[bit >> 3] &= ~(1 << (bit & 7));
  }
}
