import { type Rng, seededRng } from "../../../guest/base/rng.ts";

/** Seeded chance, for making up battles and playing them. */
export class Dice {
  readonly #rng: Rng;

  constructor(seed: number) {
    this.#rng = seededRng(seed);
  }

  /** From 0 to `count` less one, for a `count` up to 65,536. */
  below(count: number): number {
    return (this.#rng.byte() << 8 | this.#rng.byte()) % count;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
