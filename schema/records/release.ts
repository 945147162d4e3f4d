import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/**
 * `language` is a position in `LANGUAGES`, and each bit of the other numbers one in `FIXES` or
 * `PATCHES`. `saveLayout` is the release's, and empty for the demo.
 */
export const ReleaseRecord = layout(
  struct("How one release of a game differs from another.", {
    fixes: "u32",
    patches: "u16",
    language: "u16",
  }),
  { saveLayout: "ascii" },
);
export type ReleaseRecord = Decoded<typeof ReleaseRecord>;
