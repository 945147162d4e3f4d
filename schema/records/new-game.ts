import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** The sizes of `wEventFlags`, `wToggleableObjectFlags` and `wGameProgressFlags`. */
export const EVENT_BYTES = 320;
export const TOGGLE_BYTES = 32;
export const STAGE_BYTES = 200;

export const NewGameRecord = layout(
  struct("Where a new game begins.", {
    map: "u8",
    cellX: "u8",
    cellY: "u8",
    facing: "u8",
    lastMap: "u8",
    pcItem: "u8",
    printerSettings: "u8",
  }),
  { hiddenToggles: "bytes", playerName: "bytes", rivalName: "bytes" },
);
export type NewGameRecord = Decoded<typeof NewGameRecord>;
