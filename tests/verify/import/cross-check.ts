/** A cross-check says what an independent source holds for each entry of one dataset of gen JSON. */

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Gen } from "../../../schema/gen/mod.ts";

type Entry<K extends keyof Gen> = NonNullable<Gen[K]> extends (infer E)[] ? E
  : K extends "texts" | "pictures" | "sheets" ? [string, Gen[K][keyof Gen[K]]]
  : Gen[K];

/** A list's elements, the pairs of a dataset kept by label, or else the dataset whole. */
export function entriesOf(gen: Gen, dataset: keyof Gen): unknown[] {
  const value = gen[dataset] ?? [];
  if (["texts", "pictures", "sheets"].includes(dataset)) return Object.entries(value);
  return Array.isArray(value) ? value : [value];
}

export interface CrossCheck<Source, E = unknown> {
  readonly dataset: keyof Gen;
  readonly subject: string;
  /** Asks the source. It may take the entry's identity from gen, never the answer. */
  seen(source: Source, entry: E, index: number, gen: Gen): unknown;
  /** The same facts according to gen. */
  claimed(entry: E, gen: Gen): unknown;
}

export function crossCheck<Source, K extends keyof Gen>(
  dataset: K,
  subject: string,
  seen: CrossCheck<Source, Entry<K>>["seen"],
  claimed: CrossCheck<Source, Entry<K>>["claimed"],
): CrossCheck<Source> {
  return { dataset, subject, seen, claimed } as CrossCheck<Source>;
}

/** What one cross-check saw, entry by entry. */
export class Reading {
  readonly #seen: unknown[];

  constructor(readonly crossCheck: CrossCheck<never>, source: unknown, gen: Gen) {
    this.#seen = entriesOf(gen, crossCheck.dataset)
      .map((entry, i) => crossCheck.seen(source as never, entry, i, gen));
  }

  agreesOn(entry: unknown, index: number, gen: Gen): boolean {
    return isDeepStrictEqual(this.crossCheck.claimed(entry, gen), this.#seen[index]);
  }

  /** Throws with the names of the entries that differ, and the first difference. */
  assertAgrees(gen: Gen): void {
    const entries = entriesOf(gen, this.crossCheck.dataset);
    assert.ok(entries.length > 0, `${this.crossCheck.dataset} is empty`);
    const differing = [...entries.keys()].filter((i) => !this.agreesOn(entries[i], i, gen));
    if (differing.length === 0) return;
    const names = differing.map((i) => {
      const entry = entries[i] as { name?: string; 0?: string };
      return entry.name ?? entry[0] ?? i;
    });
    const [first] = differing;
    const { message } = new assert.AssertionError({
      actual: this.crossCheck.claimed(entries[first], gen),
      expected: this.#seen[first],
      operator: "deepStrictEqual",
    });
    assert.fail(`${names.length} differ: ${names.slice(0, 20).join(", ")}\n${message}`);
  }
}

export const range = (count: number) => Array.from({ length: count }, (_, i) => i);

export const sorted = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);
