import { join } from "node:path";
import { condaBin, fromCondaForge } from "./conda.ts";
import { askProgram, onPath } from "./program.ts";
import { type Installation, isAtLeast, type Tool } from "./tool.ts";

const PINNED = 22;
const PROGRAMS = ["clang", "ld.lld", "llvm-ar"];

/** `clang`, `ld.lld` and `llvm-ar`, which compile QuickJS for a console. */
export const clang: Tool = {
  name: "clang",
  advice: `Install micromamba, or clang, lld and LLVM ${PINNED}, and run this again.`,
  async find() {
    const bin = await condaBin("clang");
    return await inspect(onPath) ?? (bin ? inspect((name) => join(bin, name)) : undefined);
  },
  installers: [
    fromCondaForge("clang", ["clang", "lld", "llvm-tools"].map((name) => `${name}=${PINNED}`)),
  ],
};

async function inspect(
  locate: (name: string) => string | Promise<string | undefined>,
): Promise<Installation | undefined> {
  const programs: Record<string, string> = {};
  for (const name of PROGRAMS) {
    const path = await locate(name);
    if (!path) return undefined;
    programs[name] = path;
  }
  const version = (await askProgram(programs.clang, "--version"))?.split("\n")[0];
  if (!version || !isAtLeast(version, PINNED)) return undefined;
  return { version: version.replace(/ \(.*/, ""), programs };
}
