import type { Talk } from "../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "./names.ts";

/** The places in `TradeMons`, named as the `TRADE_FOR_` constants are. Nobody offers the third. */
const TRADES = {
  TERRY: 0,
  MARCEL: 1,
  SAILOR: 3,
  DUX: 4,
  MARC: 5,
  LOLA: 6,
  DORIS: 7,
  CRINKLES: 8,
  SPOT: 9,
};

/** Someone who offers a creature, known by its nickname, in exchange for another. */
export function trader(offered: keyof typeof TRADES): Talk<Names> {
  return (scene) => scene.trade(TRADES[offered]);
}
