import { existsSync } from "node:fs";
import { exists, unlessMissing } from "../runner/missing.ts";
import { condaLayout } from "./platform.ts";
import { runProgram } from "./program.ts";
import { type Installer, toolsFolder } from "./tool.ts";

/** Written last, so that an install that was cut short is done again rather than used. */
const marker = (environment: string) => toolsFolder(environment, "installed");

/** Installs conda-forge packages into an environment of the tools folder, or adds them to it. */
export function fromCondaForge(environment: string, packages: readonly string[]): Installer {
  return {
    program: "micromamba",
    async install() {
      const prefix = toolsFolder(environment);
      const isWhole = await exists(marker(environment));
      await unlessMissing(Deno.remove(isWhole ? marker(environment) : prefix, { recursive: true }));
      await runProgram("micromamba", [
        ...[isWhole ? "install" : "create", "--yes", "--quiet", "--prefix", prefix],
        ...["--override-channels", "--channel", "conda-forge", ...packages],
      ]);
      await Deno.writeTextFile(marker(environment), "");
    },
  };
}

/** A folder of an environment that was installed to the end. */
export function condaFolder(environment: string, folder: "bin" | "lib"): string | undefined {
  if (existsSync(marker(environment))) return toolsFolder(environment, condaLayout()[folder]);
}
