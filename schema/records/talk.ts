import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** What a map's text id can be. Append only. */
export const TALK_KINDS = [
  "plain",
  "script",
  "trainer",
  "item",
  "mart",
  "nurse",
  "playersPc",
  "billsPc",
  "centerPc",
  "prizeVendor",
  "cableClub",
  "vendingMachine",
] as const;
export type TalkKind = typeof TALK_KINDS[number];

export const NO_TEXT = 0xffff;
/** Marks a text id of a map's second table. */
export const LATER_TEXTS = 0x80;

/**
 * `text` is what is said first. The fields from `defeatedText` to `sightCells` are a trainer's, and
 * `stock` has the items of a mart.
 */
export const TalkRecord = layout(
  struct("What one text id of a map does.", {
    text: "u16",
    defeatedText: "u16",
    afterText: "u16",
    beatenEvent: "u16",
    sightCells: "u8",
    kind: "u8",
  }),
  { label: "ascii", stock: "bytes" },
);
export type TalkRecord = Decoded<typeof TalkRecord>;

export function talkId(map: number, textId: number): number {
  return map << 8 | textId;
}
