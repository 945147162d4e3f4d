import { libraryTool } from "./declare.ts";

/** The Game Boy emulator. Only Debian's build will do, since we read its structures by offset. */
export const mgba = libraryTool({
  name: "mgba",
  version: "0.10",
  packages: { apt: "libmgba0.10" },
});
