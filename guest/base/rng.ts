/** A source of random bytes. Rules take one as an argument, so that a test can list the rolls. */
export interface Rng {
  /** From 0 to 255, as the cartridge's `Random` gives. */
  byte(): number;
}

/** Xorshift32, which needs nothing but 32-bit integers and so agrees on every engine. */
export function seededRng(seed: number): Rng {
  // Spreads small seeds over the word. Zero is the one state that xorshift never leaves.
  let state = Math.imul(seed ^ 0x2545f491, 0x9e3779b1 | 0) || 1;
  return {
    byte() {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return state >>> 24;
    },
  };
}
