import { join } from "node:path";
import { condaFolder, fromCondaForge } from "./conda.ts";
import { programFile } from "./platform.ts";
import { askProgram, onPath } from "./program.ts";
import { isAtLeast, type Tool } from "./tool.ts";

const PINNED = 22;

/** The C compiler that builds QuickJS for a console. Rust's own linker does the rest. */
export const clang: Tool = {
  name: "clang",
  advice: `Install micromamba, or clang ${PINNED} or later, and run this again.`,
  async find() {
    const bin = condaFolder("clang", "bin");
    for (const path of [await onPath("clang"), bin && join(bin, programFile("clang"))]) {
      const version = path && await askProgram(path, "-dumpversion");
      if (!version || !isAtLeast(version, PINNED)) continue;
      // Apple's, for one, cannot compile for the PSP.
      const targets = await askProgram(path, "-print-targets");
      if (targets?.includes("mipsel")) return { version, programs: { clang: path } };
    }
  },
  installers: [fromCondaForge("clang", [`clang=${PINNED}`])],
};
