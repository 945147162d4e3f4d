/** Turns the linker's `.sym` files into the manifest's `labels.json`. */

import type { LabelLines } from "../../../importer/manifest/labels.ts";

const LINE_COLUMNS = 92;

/** The `bank:address Label` lines; the rest of the file is comments and constants. */
export const symbolsIn = (sym: string) =>
  sym.split(/\r?\n/).filter((line) => /^[0-9a-f]{2}:[0-9a-f]{4} \S+$/.test(line));

export function pack(symbols: readonly string[]): LabelLines {
  const lines: string[] = [];
  let parent = "";
  for (const symbol of symbols) {
    const [bank, address, name] = symbol.split(/[: ]/);
    if (!name.includes(".")) parent = name;
    const entry = `${address} ${name.startsWith(`${parent}.`) ? name.slice(parent.length) : name}`;
    const last = lines.at(-1);
    if (last?.startsWith(bank) && last.length + entry.length < LINE_COLUMNS) {
      lines[lines.length - 1] += ` ${entry}`;
    } else lines.push(`${bank}:${entry}`);
  }
  return lines;
}

/** The labels that both versions share, and those that each has at a place of its own. */
export function labelTable(redSym: string, blueSym: string) {
  const [red, blue] = [new Set(symbolsIn(redSym)), new Set(symbolsIn(blueSym))];
  return {
    both: pack([...red].filter((symbol) => blue.has(symbol))),
    red: pack([...red].filter((symbol) => !blue.has(symbol))),
    blue: pack([...blue].filter((symbol) => !red.has(symbol))),
  };
}

export function inLines(words: readonly string[]): string[] {
  return words.join(" ").match(new RegExp(`\\S.{0,${LINE_COLUMNS - 1}}(?= |$)`, "g"))!;
}
