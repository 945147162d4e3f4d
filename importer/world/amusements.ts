/** The vending machines' drinks, and the Game Corner's prizes and reels. */

import { STRING_END } from "../../schema/charmap.ts";
import type { Amusements } from "../../schema/gen/amusements.ts";
import { nameOf } from "../manifest/names.ts";
import { fromBcd } from "../packed.ts";
import type { Rom } from "../rom.ts";

const DRINKS = 3;
const WINDOWS = 3;
const CREATURE_PRIZES = 6;
const SYMBOL_TILES = 4;

/** `GetPrizeMenuId`: the last window has items, and the others creatures. */
function prizes(rom: Rom): Amusements["prizes"] {
  const dictionary = rom.at("PrizeMonLevelDictionary");
  const levels = dictionary.times(CREATURE_PRIZES, () => dictionary.bytes(2));
  // `GetPrizeMonLevel`: a species that is a prize twice has its first level both times.
  const levelOf = (id: number) => levels.find(([species]) => species === id)![1];
  const table = rom.at("PrizeDifferentMenuPtrs");
  return table.times(WINDOWS, (window) => {
    const [ids, prices] = [table.pointer(), table.pointer()];
    return ids.bytesUntil(STRING_END).map((id) => {
      const price = fromBcd(prices.bytes(2));
      return window === WINDOWS - 1
        ? { item: nameOf("items", id), price }
        : { species: nameOf("species", id), level: levelOf(id), price };
    });
  });
}

/** A reel has each symbol as the first tiles of its two rows. */
function reel(rom: Rom, label: string): number[] {
  const from = rom.at(label);
  return from.times(rom.extent(label) / 2, () => from.bytes(2)[0] / SYMBOL_TILES);
}

export function importAmusements(rom: Rom): Amusements {
  const menu = rom.at("VendingPrices");
  return {
    drinks: menu.times(DRINKS, () => ({
      item: nameOf("items", menu.byte()),
      price: fromBcd(menu.bytes(3)),
    })),
    prizes: prizes(rom),
    reels: [1, 2, 3].map((number) => reel(rom, `SlotMachineWheel${number}`)),
  };
}
