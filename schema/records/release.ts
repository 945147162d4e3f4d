import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** `language` is a position in `LANGUAGES`, and each bit of the others one in `FIXES` or `PATCHES`. */
export const ReleaseRecord = layout(
  struct("How one release of a game differs from another.", {
    language: "u8",
    fixes: "u8",
    patches: "u16",
  }),
  {},
);
export type ReleaseRecord = Decoded<typeof ReleaseRecord>;
