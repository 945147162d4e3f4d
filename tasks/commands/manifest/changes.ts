/** Works out a release's `ManifestChanges` from its `.sym` file. */

import {
  BANK_SPAN,
  type LabelEntry,
  type ManifestChanges,
} from "../../../importer/manifest/changes.ts";
import type { Address } from "../../../importer/manifest/labels.ts";
import { inLines, pack, symbolsIn } from "./labels.ts";

const placeOf = ({ bank, address }: Address) => bank * BANK_SPAN + address;

/** Yellow moved these scripts out of their maps' banks, with their texts. */
const MOVED_SCRIPTS: Record<string, string | undefined> = {
  MagikarpSalesman: "MtMoonPokecenterMagikarpSalesmanText",
  PewterJigglypuff: "PewterPokecenterJigglypuffText",
};

/** A translation's labels, under pokered's names. */
export function translationChanges(base: readonly LabelEntry[], sym: string): ManifestChanges {
  const theirs = readSymbols(sym);
  const places = new Map(theirs.map(([name, place]) => [name, placeOf(place)]));
  const ours = new Set(base.map(([name]) => name));
  const found = new Map(
    [...places, ...matchRenamed(base, theirs)].filter(([name]) => ours.has(name)),
  );
  const taken = new Set(found.values());
  const own = theirs.filter(([name, place]) => !ours.has(name) && !taken.has(placeOf(place)));
  return changesOf(base, found, own);
}

/** Gives a text that only moved with its script pokered's name back, for Red's story. */
export function pokeredNames(
  base: readonly LabelEntry[],
  yellows: readonly string[],
): (name: string) => string {
  const present = new Set(yellows);
  const lost = new Map(
    base.filter(([name]) => /\..*text$/i.test(name) && !present.has(name))
      .map(([name]) => [name.toLowerCase(), name]),
  );
  return (name) => {
    const [parent, local] = name.split(".");
    const before = `${MOVED_SCRIPTS[parent] ?? parent.replace("Print", "")}.${local}`;
    return lost.get(before.toLowerCase()) ?? name;
  };
}

export function yellowChanges(base: readonly LabelEntry[], sym: string): ManifestChanges {
  const symbols = readSymbols(sym);
  const ours = new Set(base.map(([name]) => name));
  const renamed = pokeredNames(base, symbols.map(([name]) => name));
  const theirs = symbols.map(([name, place]): LabelEntry => [renamed(name), place]);
  const found = new Map(theirs.map(([name, place]) => [name, placeOf(place)]));
  return changesOf(base, found, theirs.filter(([name]) => !ours.has(name)));
}

function changesOf(
  base: readonly LabelEntry[],
  found: ReadonlyMap<string, number>,
  own: readonly LabelEntry[],
): ManifestChanges {
  const moves = base.map(([name, place]) => {
    const distance = found.get(name)! - placeOf(place);
    return !found.has(name) ? "x" : distance < 0 ? String(distance) : `+${distance}`;
  });
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
  return {
    count: base.length,
    moves: inLines(runsOf(moves)),
    own: pack(own.map(([name, { bank, address }]) => `${hex(bank, 2)}:${hex(address, 4)} ${name}`)),
  };
}

function readSymbols(sym: string): LabelEntry[] {
  const rows = symbolsIn(sym).map((line) => line.split(/[: ]/));
  return rows.map(([bank, address, name]) => [
    name,
    { bank: parseInt(bank, 16), address: parseInt(address, 16) },
  ]);
}

/**
 * The disassemblies were forked at different times, so some labels have older names. After each label
 * that both have, those that only one has are paired: in order if each has as many places, and
 * otherwise where they lie equally far on.
 */
function* matchRenamed(
  base: readonly LabelEntry[],
  theirs: readonly LabelEntry[],
): Generator<[name: string, place: number]> {
  const [ourGaps, theirGaps] = [gapsIn(base, theirs), gapsIn(theirs, base)];
  for (const [anchor, { start, labels }] of ourGaps) {
    const other = theirGaps.get(anchor);
    if (!other) continue;
    const [from, to] = [labels, other.labels].map((gap) => [...new Set(gap.values())]);
    for (const [name, place] of labels) {
      const match = from.length === to.length
        ? to[from.indexOf(place)]
        : other.start + place - start;
      if (to.includes(match)) yield [name, match];
    }
  }
}

/** The labels that `others` lack, by the last name before them that it has. */
function gapsIn(labels: readonly LabelEntry[], others: readonly LabelEntry[]) {
  const shared = new Set(others.map(([name]) => name));
  const gaps = new Map<string, { start: number; labels: Map<string, number> }>();
  const inOrder = labels.map(([name, place]) => ({ name, place: placeOf(place) })).sort((a, b) =>
    a.place - b.place || +shared.has(b.name) - +shared.has(a.name) || (a.name < b.name ? -1 : 1)
  );
  let gap = { start: 0, labels: new Map<string, number>() };
  for (const { name, place } of inOrder) {
    if (shared.has(name)) gaps.set(name, gap = { start: place, labels: new Map() });
    else gap.labels.set(name, place);
  }
  return gaps;
}

function runsOf(moves: readonly string[]): string[] {
  const starts = moves.flatMap((move, at) => move === moves[at - 1] ? [] : at);
  return starts.map((start, nth) => `${(starts[nth + 1] ?? moves.length) - start}${moves[start]}`);
}
