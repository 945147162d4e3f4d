/** Plants a fault in every kind of field of gen JSON, to show that some cross-check would see it. */

import type { Gen } from "../../../schema/gen/mod.ts";
import { entriesOf, type Reading } from "./cross-check.ts";

/** A field may be without effect in one place, such as a block that no map uses. */
const TRIES_PER_FIELD = 40;

type Holder = Record<string, unknown>;

function* leaves(holder: Holder, path: string): Generator<[string, Holder, string]> {
  for (const [key, value] of Object.entries(holder)) {
    // Constants such as PALLET_TOWN are keys of a table, not fields.
    const field = /^[a-z]/.test(key) ? `${path}.${key}` : path;
    if (typeof value === "object" && value !== null) yield* leaves(value as Holder, field);
    else if (value !== null) yield [field, holder, key];
  }
}

function wrong(value: unknown): unknown {
  if (typeof value === "string") return (value[0] === "0" ? "1" : "0") + value.slice(1);
  return typeof value === "number" ? value + 1 : !value;
}

function objects(reading: Reading, entry: unknown, index: number, gen: Gen): boolean {
  try {
    return !reading.agreesOn(entry, index, gen);
  } catch {
    return true; // The wrong value names nothing.
  }
}

/** Each kind of field, such as `maps.people.range`, and whether a wrong value in it is noticed. */
export function plantFaults(original: Gen, readings: Reading[]): Map<string, boolean> {
  const gen = structuredClone(original);
  const noticed = new Map<string, boolean>();
  const tries = new Map<string, number>();
  for (const dataset of Object.keys(gen) as (keyof Gen)[]) {
    const relevant = readings.filter(({ crossCheck }) => crossCheck.dataset === dataset);
    entriesOf(gen, dataset).forEach((entry, index) => {
      for (const [field, holder, key] of leaves(entry as Holder, dataset)) {
        tries.set(field, (tries.get(field) ?? 0) + 1);
        if (noticed.get(field) || tries.get(field)! > TRIES_PER_FIELD) continue;
        const right = holder[key];
        holder[key] = wrong(right);
        noticed.set(field, relevant.some((reading) => objects(reading, entry, index, gen)));
        holder[key] = right;
      }
    });
  }
  return noticed;
}
