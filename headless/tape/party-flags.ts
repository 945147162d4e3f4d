/** `--party` and `--bag`, as a user writes them. */

import { BAG_STACKS, GameData, HIGHEST_LEVEL, PARTY_SIZE } from "../../guest/mod.ts";
import type { BootOptions, Host } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { ItemRecord } from "../../schema/records/item.ts";
import { SpeciesRecord } from "../../schema/records/species.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { mostLike } from "../../schema/most-like.ts";
import { quoted } from "./words.ts";

const LISTS = {
  species: { holder: "party", unit: "level", highest: HIGHEST_LEVEL, most: PARTY_SIZE },
  item: { holder: "bag", unit: "count", highest: 99, most: BAG_STACKS },
} as const;

/** Throws `InputError` on a list that is malformed, or names what the cartridge lacks. */
export function readPartyAndBag(
  { party, bag }: { party?: string; bag?: string },
  record: Host["record"],
): Pick<BootOptions, "party" | "bag"> {
  return {
    party: readList("species", party, record)?.map(([species, level]) => ({ species, level })),
    bag: readList("item", bag, record)?.map(([item, count]) => ({ item, count })),
  };
}

function readList(kind: keyof typeof LISTS, text: string | undefined, record: Host["record"]) {
  const { holder, unit, highest, most } = LISTS[kind];
  const entries = text?.split(",");
  if (entries && entries.length > most) {
    throw new InputError(`The ${holder} holds ${most} at most, not ${entries.length}.`);
  }
  const data = new GameData({ record });
  return entries?.map((entry) => {
    const [, typed, number] = /^\s*([\w -]+?)\s*:\s*(\d+)\s*$/.exec(entry) ?? [];
    if (!typed) {
      const form = `${kind}:${unit}`.toUpperCase();
      throw new InputError(
        `${quoted(entry)} cannot go in the ${holder}. Write ${form}, with commas.`,
      );
    }
    const name = typed.toUpperCase().replace(/[ -]/g, "_");
    const id = data.find(kind, name);
    if (id === undefined) {
      const similar = mostLike(name, namesOf(kind, record)).join(", ");
      throw new InputError(
        `This cartridge has no ${kind} named ${name}. It has, for example, ${similar}.`,
      );
    }
    if (+number >= 1 && +number <= highest) return [id, +number];
    throw new InputError(
      `${name} cannot have the ${unit} ${number}. Choose one from 1 to ${highest}.`,
    );
  });
}

function namesOf(kind: keyof typeof LISTS, record: Host["record"]): string[] {
  const [table, layout] = kind === "item"
    ? [TABLES.items, ItemRecord]
    : [TABLES.species, SpeciesRecord];
  return Array.from({ length: 256 }, (_, id) => record(table, id))
    .flatMap((bytes) => bytes ? layout.decode(bytes).name : []);
}
