import { libraryTool } from "./declare.ts";

/** The CPU emulator that runs the Vita's executable. */
export const unicorn = libraryTool({
  name: "unicorn",
  version: "2",
  conda: "unicorn=2",
  packages: { apt: "libunicorn2" },
});
