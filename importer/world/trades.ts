import type { Trade } from "../../schema/gen/encounters.ts";
import { readPaddedName } from "../battle/species.ts";
import { nameOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";

const NICKNAME_BYTES = 11;

/** In the order of the bits of `wCompletedInGameTradeFlags`. */
export function importTrades(rom: Rom): Trade[] {
  const table = rom.at("TradeMons");
  return table.times(rom.extent(table) / (3 + NICKNAME_BYTES), () => ({
    wants: nameOf("species", table.byte()),
    gives: nameOf("species", table.byte()),
    dialogue: table.byte(),
    nickname: readPaddedName(rom, table, NICKNAME_BYTES),
  }));
}
