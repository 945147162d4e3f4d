/** A tool from one row of facts: a program to run, or a shared library to load. */

import { join } from "node:path";
import { TaskError } from "../../schema/task-error.ts";
import { condaFolder, fromCondaForge } from "./conda.ts";
import { libraryFile, programFile } from "./platform.ts";
import { askProgram, onPath } from "./program.ts";
import type { SystemPackages } from "./system-packages.ts";
import type { Tool } from "./tool.ts";

interface Row {
  readonly name: string;
  /** Its package on conda-forge, which goes into the tools folder. */
  readonly conda?: string;
  readonly packages: SystemPackages;
  readonly advice?: string;
}

interface ProgramRow extends Row {
  /** What it may be called on PATH, or whole paths. By default, its name. */
  readonly files?: readonly string[];
  /** A variable in which the user may give its path. */
  readonly variable?: string;
  /** The flag that makes it print its version, if it has one. */
  readonly versionFlag?: string;
}

/** Once found, its path is `programs[name]`. */
export function programTool(row: ProgramRow): Tool {
  const { name, files = [name], variable, versionFlag } = row;
  return {
    ...waysToGet(row),
    async find() {
      const chosen = variable && Deno.env.get(variable);
      const bin = condaFolder(name, "bin");
      for (const file of chosen ? [chosen] : [...files, bin && join(bin, programFile(name))]) {
        const path = file && await onPath(file);
        const said = path && versionFlag ? await askProgram(path, versionFlag) : "";
        if (path && said !== undefined) {
          return { version: said.split("\n")[0], programs: { [name]: path } };
        }
      }
      if (chosen) throw new TaskError(`${variable} names ${chosen}, which does not run.`);
    },
  };
}

export interface LibraryTool extends Tool {
  /** Throws if it has not been provided. */
  open<const Symbols extends Deno.ForeignLibraryInterface>(
    symbols: Symbols,
  ): Deno.DynamicLibrary<Symbols>;
}

/** `version` is that of the library's interface, as in its file's name. */
export function libraryTool(row: Row & { readonly version: string }): LibraryTool {
  const { name, version } = row;
  const file = libraryFile(name, version);
  const locate = () => {
    const lib = condaFolder(name, "lib");
    return [file, ...lib ? [join(lib, file)] : []].find(loads);
  };
  return {
    ...waysToGet(row),
    find() {
      const library = locate();
      return Promise.resolve(library ? { version, programs: {}, library } : undefined);
    },
    open(symbols) {
      const library = locate();
      if (library) return Deno.dlopen(library, symbols);
      throw new TaskError(`${file} did not load. \`./run test\` and \`./run verify\` install it.`);
    },
  };
}

function loads(library: string): boolean {
  try {
    Deno.dlopen(library, {}).close();
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
    return false;
  }
}

function waysToGet({ name, conda, packages, advice }: Row): Omit<Tool, "find"> {
  return {
    name,
    packages,
    installers: conda ? [fromCondaForge(name, [conda])] : [],
    advice: advice ??
      (conda ? "Install micromamba, and run this again." : "What needs it runs only on Linux."),
  };
}
