/** Runs a mod's entry in the sandbox, to learn what it declares. */

import { InputError } from "../schema/input-error.ts";
import { type Declaration, declaration } from "../schema/mods/declaration.ts";
import { ENTRY, type ModFiles } from "./file.ts";
import { loaderOf, modulesOf } from "./link.ts";
import { printable, type QuickJsWasm, Sandbox, Stopped } from "./sandbox.ts";

const MEMORY_BYTES = 16 * 2 ** 20;

/** All of a mod that the build needs. An edit to a script's body leaves it as it is. */
export interface Description {
  readonly declaration: Declaration;
  /** The files that are maps. */
  readonly maps: ModFiles;
}

/** Throws `InputError`, in which `title` names the mod. */
export async function describe(
  files: ModFiles,
  title: string,
  wasm: QuickJsWasm,
): Promise<Description> {
  if (!Object.hasOwn(files, ENTRY)) throw new InputError(`The mod ${title} has no ${ENTRY}.`);
  const { data, error } = declaration.safeParse(await exportOf(files, title, wasm));
  if (!data) {
    const [issue] = error.issues;
    const { message } = issue.code === "invalid_key" ? issue.issues[0] : issue;
    const fault = issue.path.length === 0 && issue.code === "invalid_type"
      ? `${ENTRY} must end with: export default mod({ name, about })`
      : `${[ENTRY, issue.path.join(".")].filter(Boolean).join(", at ")}: ${message}`;
    throw new InputError(`The mod ${title}: ${printable(fault)}`);
  }
  const maps = Object.entries(files).filter(([path]) => path.endsWith(".map"));
  return { declaration: data, maps: Object.fromEntries(maps) };
}

async function exportOf(files: ModFiles, title: string, wasm: QuickJsWasm): Promise<unknown> {
  const sandbox = await Sandbox.open(wasm, MEMORY_BYTES);
  try {
    for (const [path, code] of modulesOf(files)) sandbox.run((vm) => vm.compile(code, path));
    const source = `JSON.stringify((${loaderOf(files)})() ?? null,
      (_, value) => typeof value === "function" || value)`;
    return JSON.parse(sandbox.run((vm) => vm.evalCode(source, ENTRY).toString()));
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof SyntaxError)) throw error;
    const isLimit = error instanceof Stopped && error.why !== "error";
    const fault = isLimit ? `${error.message}, and was stopped.` : `failed: ${error.message}`;
    throw new InputError(`The mod ${title} ${printable(fault)}`);
  } finally {
    sandbox.close();
  }
}
