import { fileURLToPath, pathToFileURL } from "node:url";
import { fromRoot } from "../root.ts";
import { runProgram } from "../tools/program.ts";

/** One `import` in a module. */
export interface Import {
  /** A path for a local module; otherwise a specifier such as `npm:zod@4.6.7` or `node:path`. */
  readonly target: string;
  readonly typesOnly: boolean;
}

interface DenoInfo {
  modules: {
    specifier: string;
    dependencies?: { code?: { specifier?: string }; type?: { specifier?: string } }[];
  }[];
}

/** What each module reachable from `entries` imports, as Deno itself resolves it. */
export async function importGraph(entries: readonly string[]): Promise<Map<string, Import[]>> {
  const imports = entries.map((entry) => `import ${JSON.stringify(pathToFileURL(entry))};`);
  const entry = `data:text/javascript,${encodeURIComponent(imports.join(""))}`;
  const args = ["info", "--json", "--config", fromRoot("deno.json"), entry];
  const info: DenoInfo = JSON.parse(await runProgram(Deno.execPath(), args));

  const local = info.modules.filter(({ specifier }) => specifier.startsWith("file:"));
  return new Map(local.map(({ specifier, dependencies = [] }) => [
    fileURLToPath(specifier),
    dependencies.flatMap(({ code, type }) => {
      const target = code?.specifier ?? type?.specifier;
      if (!target) return [];
      return {
        target: target.startsWith("file:") ? fileURLToPath(target) : target,
        typesOnly: !code,
      };
    }),
  ]));
}
