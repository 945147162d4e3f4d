import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** `dialogue` picks one of three sets of texts, from 0. */
export const TradeRecord = layout(
  struct("A trade that someone offers.", { wants: "u8", gives: "u8", dialogue: "u8" }),
  { nickname: "bytes" },
);
export type TradeRecord = Decoded<typeof TradeRecord>;
