/** The disassembly's names for the numbers that a cartridge stores. */

import table from "./names.json" with { type: "json" };

/** Songs and sound effects are listed by the label of their header, and the rest by number. */
export type NameTable = Record<keyof typeof table, Readonly<Record<string, string>>>;

/** Where a game's names are not Red's. Null takes a name away. */
export type NameChanges = {
  readonly [Kind in keyof NameTable]?: Readonly<Record<string, string | null>>;
};

export type NameKind = Exclude<keyof NameTable, "songs">;

/** The kinds that every game numbers alike. */
type SharedKind = "species" | "growthRates" | "moves" | "effects" | "types" | "items" | "trainers";

export const RED_NAMES: NameTable = table;

/** One game's names. */
export class Names {
  constructor(private readonly changes: NameChanges = {}) {}

  /** Every number of one kind that has a name, in rising order. */
  all(kind: NameKind): [id: number, name: string][] {
    return Object.entries({ ...RED_NAMES[kind], ...this.changes[kind] })
      .flatMap(([id, name]): [number, string][] => name === null ? [] : [[Number(id), name]]);
  }

  /** Throws if the number has no name. */
  of(kind: NameKind, id: number): string {
    const name = this.#find(kind, id);
    if (name === undefined) throw new Error(`The manifest's ${kind} have no number ${id}.`);
    return name;
  }

  /** The constant of the song or sound effect whose header has this label. */
  song(label: string): string | undefined {
    return this.#find("songs", label);
  }

  #find(kind: keyof NameTable, key: string | number): string | undefined {
    const changed = this.changes[kind]?.[key];
    return changed === undefined ? RED_NAMES[kind][key] : changed ?? undefined;
  }
}

const shared = new Names();
export const namesOf = (kind: SharedKind) => shared.all(kind);
export const nameOf = (kind: SharedKind, id: number) => shared.of(kind, id);
