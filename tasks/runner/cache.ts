import { isAbsolute, join, resolve } from "node:path";
import { prebuiltFolder } from "../files/build-folders.ts";
import { portablePath, root } from "../root.ts";
import { digest, digestPath } from "./digest.ts";
import { unlessMissing } from "./missing.ts";
import { sourcesOf } from "./sources.ts";
import type { Stage } from "./stage.ts";

/** Digests by name or path; `null` for something that was not there. */
type Digests = Record<string, string | null>;

/** All that decides what a stage makes. */
export interface Recipe {
  readonly inputs: Digests;
  readonly sources: Digests;
  readonly tools: Record<string, string>;
  readonly declaration: string;
}

/** The record of a stage's last success. Outputs count as finished only while they match it. */
export interface Stamp extends Recipe {
  readonly outputs: Digests;
  readonly isScripted?: boolean;
}

/** Where an output folder keeps its stamps, its lock and its unfinished work. */
export function cacheFolder(folder: string): string {
  return join(folder, ".cache");
}

export function stampPath(stage: Pick<Stage, "folder" | "name">): string {
  return join(cacheFolder(stage.folder), `${stage.name}.json`);
}

/** A stage's stamp. One that cannot be read is as good as none. */
export async function readStamp(stage: Pick<Stage, "folder" | "name">): Promise<Stamp | undefined> {
  const text = await unlessMissing(Deno.readTextFile(stampPath(stage)));
  try {
    const stamp = JSON.parse(text ?? "");
    return stamp.inputs && stamp.sources && stamp.tools && stamp.outputs ? stamp : undefined;
  } catch {
    return undefined;
  }
}

/** The digest of each named path. */
export async function digestAll(paths: Record<string, { path: string }>): Promise<Digests> {
  const digests = Object.entries(paths)
    .map(async ([name, { path }]) => [name, await digestPath(path) ?? null]);
  return Object.fromEntries(await Promise.all(digests));
}

/**
 * A stage's recipe as things stand, given the files of its code. It names them from the root, so
 * that a moved or copied checkout is judged by its own files.
 */
async function recipeOf(stage: Stage, sources: readonly string[]): Promise<Recipe> {
  const tools: Record<string, string> = { deno: Deno.version.deno };
  for (const tool of stage.tools) tools[tool.name] = (await tool.find())?.version ?? "missing";
  const { script, compiles, options, permissions } = stage;
  const files = sources.map((source) => resolve(root, source));
  const portable = (_key: string, value: unknown) =>
    typeof value === "string" && isAbsolute(value) ? portablePath(value) : value;
  // An option is the script's to use as it likes, so a path in one counts as it is written.
  const declaration = JSON.stringify([script, compiles, permissions], portable) +
    JSON.stringify(options);
  return {
    inputs: await digestAll(stage.inputs),
    sources: await digestAll(
      Object.fromEntries(files.map((path) => [portablePath(path), { path }])),
    ),
    tools,
    declaration: await digest(declaration),
  };
}

/** The recipe of a stage that is about to run. Its imports are walked only if its code has changed. */
export async function recipeToRun(stage: Stage): Promise<Recipe> {
  const then = await readStamp(stage);
  if (then) {
    const now = await recipeOf(stage, Object.keys(then.sources));
    const isSameCode = differences(then.sources, now.sources).length === 0;
    if (isSameCode && then.declaration === now.declaration) return now;
  }
  return await recipeOf(stage, await sourcesOf(stage));
}

/**
 * Why a stage must run, or `undefined` if its outputs are up to date.
 *
 * The import graph is not walked again: it can only have changed if one of its files has.
 */
export async function whyStale(stage: Stage): Promise<string | undefined> {
  const then = await readStamp(stage);
  if (!then) return isPrebuilt(stage) ? "not in the package" : "never built";
  if (isPrebuilt(stage)) return await whyOutputsDiffer(stage, then);
  const now = await recipeOf(stage, Object.keys(then.sources));

  const [input] = differences(then.inputs, now.inputs);
  if (input) return `its input ${input} changed`;
  const [source, ...others] = differences(then.sources, now.sources);
  if (source) {
    return `${source}${others.length ? ` and ${others.length} more` : ""} changed`;
  }
  const [tool] = differences(then.tools, now.tools);
  if (tool) return `its tool ${tool} ${now.tools[tool] === "missing" ? "is missing" : "changed"}`;
  if (then.declaration !== now.declaration) return "its declaration changed";
  return await whyOutputsDiffer(stage, then);
}

/** Whether a stage came finished, in a package that has neither its code nor its tools. */
export function isPrebuilt(stage: Stage): boolean {
  return stage.folder === prebuiltFolder;
}

async function whyOutputsDiffer(stage: Stage, then: Stamp): Promise<string | undefined> {
  const outputs = await digestAll(stage.outputs);
  const [output] = differences(then.outputs, outputs);
  if (output) return `its output ${output} ${outputs[output] ? "was altered" : "is missing"}`;
  return undefined;
}

function differences(then: Digests, now: Digests): string[] {
  return Object.keys({ ...then, ...now }).filter((name) => then[name] !== now[name]);
}
