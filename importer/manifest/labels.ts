/** Where each label of the disassembly lies in a cartridge's ROM or RAM. */

/** A place as the Game Boy sees it: the bank that is switched in, and a 16-bit address. */
export interface Address {
  readonly bank: number;
  readonly address: number;
}

/**
 * Lines of `bank:address Label address Label…` in hexadecimal. A label that starts with a dot
 * belongs to the last one that does not.
 */
export type LabelLines = readonly string[];

export function* readLabelLines(lines: LabelLines): Generator<[string, Address]> {
  let parent = "";
  for (const line of lines) {
    const bank = parseInt(line, 16);
    const words = line.slice(line.indexOf(":") + 1).split(" ");
    for (let i = 0; i < words.length; i += 2) {
      const name = words[i + 1];
      if (!name.includes(".")) parent = name;
      yield [name[0] === "." ? parent + name : name, { bank, address: parseInt(words[i], 16) }];
    }
  }
}

const placeKey = ({ bank, address }: Address) =>
  address >= 0x4000 && address < 0x8000 ? bank * 0x10000 + address : address;

/** Labels by name and by place. Local labels are written `Parent.local`. */
export class Labels {
  readonly #byName: ReadonlyMap<string, Address>;
  readonly #byPlace = new Map<number, string[]>();

  constructor(entries: Iterable<readonly [string, Address]>) {
    this.#byName = new Map(entries);
    this.#byName.forEach((place, name) => {
      const names = this.#byPlace.get(placeKey(place));
      if (names) names.push(name);
      else this.#byPlace.set(placeKey(place), [name]);
    });
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** Throws if there is no such label. */
  get(name: string): Address {
    const place = this.#byName.get(name);
    if (!place) throw new Error(`The manifest has no label ${name}.`);
    return place;
  }

  /** Every label of one place. The bank matters only in switched ROM, 0x4000 to 0x7FFF. */
  at(place: Address): readonly string[] {
    return this.#byPlace.get(placeKey(place)) ?? [];
  }

  /** The next place in the same bank of ROM that has a label, or else the bank's end. */
  after({ bank, address }: Address): Address {
    const end = address < 0x4000 ? 0x4000 : 0x8000;
    const base = placeKey({ bank, address }) - address;
    do address++; while (address < end && !this.#byPlace.has(base + address));
    return { bank, address };
  }

  entries(): Iterable<[string, Address]> {
    return this.#byName.entries();
  }
}
