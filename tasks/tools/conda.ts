import { exists, unlessMissing } from "../runner/missing.ts";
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

/** The `bin` folder of an environment that was installed to the end. */
export async function condaBin(environment: string): Promise<string | undefined> {
  return await exists(marker(environment)) ? toolsFolder(environment, "bin") : undefined;
}
