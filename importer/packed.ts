/** Numbers that the cartridge packs into less than a byte. */

/** Bit `index` of a flag array, counting from the lowest bit of the first byte. */
export const bitAt = (bytes: readonly number[], index: number): boolean =>
  (bytes[index >> 3] >> (index & 7) & 1) === 1;

/** Half-byte `index`, counting from the high half of the first byte. */
export const nybbleAt = (bytes: readonly number[], index: number): number =>
  bytes[index >> 1] >> (index & 1 ? 0 : 4) & 15;

/** A big-endian number of two decimal digits to a byte. */
export const fromBcd = (bytes: readonly number[]): number =>
  bytes.reduce((total, byte) => total * 100 + (byte >> 4) * 10 + (byte & 15), 0);
