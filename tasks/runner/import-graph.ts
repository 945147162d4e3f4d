import { fileURLToPath, pathToFileURL } from "node:url";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../files/scratch.ts";
import { runProgram } from "../tools/program.ts";

/** One `import` in a module. */
export interface Import {
  /**
   * A path for a local module; otherwise a specifier such as `npm:zod@4.6.7` or `node:path`, or
   * the name as written if the settings do not know it.
   */
  readonly target: string;
  readonly typesOnly: boolean;
}

interface DenoInfo {
  modules: {
    specifier: string;
    dependencies?: {
      specifier: string;
      code?: { specifier?: string };
      type?: { specifier?: string };
    }[];
  }[];
}

/** What each module reachable from `entries` imports, as Deno itself resolves it. */
export async function importGraph(
  entries: readonly string[],
  config: string = fromRoot("deno.json"),
): Promise<Map<string, Import[]>> {
  await using scratch = await scratchFolder();
  // Deno adds what it meets to the lock file, so it is given a copy.
  const [entry, lock] = [scratch.at("entry.js"), scratch.at("deno.lock")];
  await Deno.writeFile(lock, await Deno.readFile(fromRoot("deno.lock")));
  const imports = entries.map((entry) => `import ${JSON.stringify(pathToFileURL(entry))};`);
  await Deno.writeTextFile(entry, imports.join(""));
  const args = ["info", "--json", "--config", config, `--lock=${lock}`, entry];
  const info: DenoInfo = JSON.parse(await runProgram(Deno.execPath(), args));

  const local = info.modules.filter(({ specifier }) =>
    specifier.startsWith("file:") && fileURLToPath(specifier) !== entry
  );
  return new Map(local.map(({ specifier, dependencies = [] }) => [
    fileURLToPath(specifier),
    dependencies.map(({ specifier: written, code, type }) => {
      const target = code?.specifier ?? type?.specifier ?? written;
      return {
        target: target.startsWith("file:") ? fileURLToPath(target) : target,
        typesOnly: !code,
      };
    }),
  ]));
}
