/** Everything that fits in the bag, and the badges and lift floors that are numbered with it. */

import type { Item } from "../../schema/gen/item.ts";
import { namesOf } from "../manifest/names.ts";
import { bitAt, fromBcd, nybbleAt } from "../packed.ts";
import type { Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";
import { machineMoves } from "./moves.ts";
import { readPaddedName } from "./species.ts";

const HM01 = 0xc4;
const TM01 = 0xc9;
const TM_COUNT = 50;

/** `GetMachineName` and `GetMachinePrice`. */
function machine(rom: Rom, id: number, name: string): Item {
  const hidden = id < TM01;
  const index = id - (hidden ? HM01 : TM01);
  const thousands = rom.at("TechnicalMachinePrices").bytes(TM_COUNT / 2);
  return {
    id,
    name,
    displayName: readPaddedName(rom, rom.at(hidden ? "HiddenPrefix" : "TechnicalPrefix"), 2) +
      String(index + 1).padStart(2, "0"),
    price: hidden ? 0 : nybbleAt(thousands, index) * 1000,
    key: hidden,
    teaches: machineMoves(rom)[hidden ? TM_COUNT + index : index],
  };
}

export function importItems(rom: Rom): Item[] {
  const [names, prices] = [rom.at("ItemNames"), rom.at("ItemPrices")];
  const keyFlags = rom.at("KeyItemFlags").bytes(rom.extent("KeyItemFlags"));
  return namesOf("items").slice(1).map(([id, name]) =>
    id >= HM01 ? machine(rom, id, name) : {
      id,
      name,
      displayName: readString(rom, names),
      price: fromBcd(prices.bytes(3)),
      key: bitAt(keyFlags, id - 1),
    }
  );
}
