/** A release's manifest, stored as how it differs from English Red's or Blue's. */

import { type Address, type LabelLines, readLabelLines } from "./labels.ts";
import type { NameChanges } from "./names.ts";

export interface ManifestChanges {
  /** How many labels that one had when these were worked out. */
  readonly count: number;
  /**
   * What becomes of those labels, in their order: `12+5` moves twelve of them five bytes up, and
   * `3x` drops three. A bank counts as `BANK_SPAN` bytes.
   */
  readonly moves: readonly string[];
  /** The labels that only this release has. */
  readonly own: LabelLines;
  readonly names?: NameChanges;
}

export type LabelEntry = readonly [name: string, place: Address];

export const BANK_SPAN = 0x10000;

export function applyChanges(base: readonly LabelEntry[], changes: ManifestChanges): LabelEntry[] {
  if (changes.count !== base.length) {
    throw new Error(`Expected changes to ${base.length} labels, found some to ${changes.count}.`);
  }
  const labels: LabelEntry[] = [];
  let next = 0;
  for (const move of changes.moves.join(" ").split(" ")) {
    const [, count, distance] = /^(\d+)(.*)$/.exec(move)!;
    const run = base.slice(next, next += Number(count));
    for (const [name, { bank, address }] of distance === "x" ? [] : run) {
      const place = bank * BANK_SPAN + address + Number(distance);
      labels.push([name, { bank: Math.floor(place / BANK_SPAN), address: place % BANK_SPAN }]);
    }
  }
  return [...labels, ...readLabelLines(changes.own)];
}
