import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/**
 * What `LoadMapHeader` leaves in RAM, as runs of bytes to copy into a save: Continue does not load
 * it again. `bytes` holds the runs end to end, and starts with `wCurMapHeader`.
 */
export const MapStateRecord = layout(struct("The state of a loaded map.", { id: "u8" }), {
  runs: struct("Where a run goes in the save.", { at: "u16", length: "u16" }),
  bytes: "bytes",
});
export type MapStateRecord = Decoded<typeof MapStateRecord>;
