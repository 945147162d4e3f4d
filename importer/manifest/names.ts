/** The disassembly's names for the numbers that a cartridge stores. */

import table from "./names.json" with { type: "json" };

export type NameKind = Exclude<keyof typeof table, "songs">;

/** Every number of one kind that has a name, in rising order. */
export function namesOf(kind: NameKind): [id: number, name: string][] {
  return Object.entries(table[kind]).map(([id, name]) => [Number(id), name]);
}

/** Throws if the number has no name. */
export function nameOf(kind: NameKind, id: number): string {
  const name = (table[kind] as Record<number, string | undefined>)[id];
  if (name === undefined) throw new Error(`The manifest's ${kind} have no number ${id}.`);
  return name;
}

/** The constant of each song and sound effect, by the label of its header. */
export const songNames: Readonly<Record<string, string>> = table.songs;
