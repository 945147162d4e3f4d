import type { GameRecord } from "../../schema/record-section.ts";
import { AmusementsRecord } from "../../schema/records/amusements.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { battleDataNames } from "./battle-data.ts";
import { type Directory, find, type RecordSource } from "./directory.ts";

export function cookAmusements(gen: RecordSource, directory: Directory): GameRecord[] {
  const { drinks = [], prizes = [], reels = [] } = gen.amusements ?? {};
  const ids = battleDataNames(gen);
  const bytes = AmusementsRecord.encode({
    drinks: drinks.map(({ item, price }) => {
      return { item: directory.itemId(item, "a vending machine"), price, spare: 0 };
    }),
    prizes: prizes.flatMap((offers, window) =>
      offers.map((prize) => ({
        window,
        price: prize.price,
        item: "item" in prize ? directory.itemId(prize.item, "a prize") : 0,
        species: "item" in prize ? 0 : find(ids.species, "species", prize.species, "a prize"),
        level: "item" in prize ? 0 : prize.level,
      }))
    ),
    reels: Uint8Array.from(reels.flat()),
  });
  return [{ table: TABLES.amusements, id: 0, bytes }];
}
