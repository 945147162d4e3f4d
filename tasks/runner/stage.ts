import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fromRoot } from "../root.ts";
import type { RunOptions } from "../tools/program.ts";
import type { Tool } from "../tools/tool.ts";

/** What a stage's script is given. The script's default export is `(job) => Promise<void>`. */
export interface Job<
  Input extends string = string,
  Output extends string = string,
  Options = unknown,
> {
  /** Files and folders to read. */
  readonly inputs: Readonly<Record<Input, string>>;
  /** Paths to create, each as a file or a folder. They get their real names if the job succeeds. */
  readonly outputs: Readonly<Record<Output, string>>;
  readonly options: Options;
  /** A folder for working files, removed afterwards. */
  readonly scratch: string;
  /** Runs a program of one of the stage's tools and returns its stdout. Rejects if it fails. */
  run(program: string, args: string[], options?: Pick<RunOptions, "cwd" | "env">): Promise<string>;
  /**
   * Gives the same job to a function that the script exports under its own name, on another thread
   * and with the same permissions. Resolves to a copy of what that returns.
   */
  alongside<Result>(task: (job: this) => Result | Promise<Result>): Promise<Result>;
  /** Says what the stage is doing, on a terminal. */
  progress(text: string): void;
}

/** A file or folder that a stage makes. Naming it as another stage's input is the graph's edge. */
export interface Artifact {
  readonly stage: Stage;
  readonly path: string;
}

/** What a stage may do besides reading its inputs and writing its outputs. */
export interface Permissions {
  readonly read?: readonly string[];
  readonly write?: readonly string[];
  readonly env?: readonly string[];
  readonly net?: readonly string[];
}

/** How a stage is declared. `J` is its script's job, so the two cannot disagree on a name. */
export interface StageDeclaration<J extends Job = Job> {
  /** Unique within its folder; letters, digits and dashes. */
  readonly name: string;
  /** The module that does the work: a `file:` URL, or a path from the repository's root. */
  readonly script: string | URL;
  /** Other stages' outputs, or paths of files and folders. */
  readonly inputs?: Readonly<Record<keyof J["inputs"], Artifact | string>>;
  /** Where the outputs go. */
  readonly folder: string;
  /** Each output's path inside `folder`. */
  readonly outputs: Readonly<Record<keyof J["outputs"], string>>;
  /** Plain data for the script. A change reruns the stage. */
  readonly options?: J["options"];
  /**
   * Code that the stage compiles rather than imports, from the repository's root: a module counts
   * with all it imports, a `Cargo.toml` with its crate and that crate's path dependencies.
   */
  readonly compiles?: readonly string[];
  /** Found or installed before the stage runs. A new version reruns it. */
  readonly tools?: readonly Tool[];
  readonly permissions?: Permissions;
}

/** A node of the task graph, with every path absolute. */
export interface Stage<Output extends PropertyKey = string> {
  readonly name: string;
  readonly script: string;
  readonly inputs: Readonly<Record<string, { readonly stage?: Stage; readonly path: string }>>;
  readonly folder: string;
  readonly outputs: Readonly<Record<Output, Artifact>>;
  readonly options: unknown;
  readonly compiles: readonly string[];
  readonly tools: readonly Tool[];
  readonly permissions: Permissions;
  /** It was declared by a user's script, so that our own stages leave its outputs alone. */
  readonly isScripted?: boolean;
}

/** Declares a stage. Its inputs must exist before it does, so a cycle cannot be written. */
export function stage<J extends Job = Job>(
  declared: StageDeclaration<J>,
): Stage<keyof J["outputs"] & string> {
  if (!/^[\w-]+$/.test(declared.name)) {
    throw new TypeError(`A stage's name is letters, digits and dashes; found "${declared.name}".`);
  }
  const inputs = Object.entries<Artifact | string>(declared.inputs ?? {})
    .map(([name, input]) => [name, typeof input === "string" ? { path: resolve(input) } : input]);
  const outputs: Record<string, Artifact> = {};
  const made: Stage = {
    name: declared.name,
    script: sourcePath(declared.script),
    inputs: Object.fromEntries(inputs),
    folder: resolve(declared.folder),
    outputs,
    options: declared.options ?? null,
    compiles: (declared.compiles ?? []).map(sourcePath),
    tools: declared.tools ?? [],
    permissions: declared.permissions ?? {},
  };
  for (const [name, path] of Object.entries<string>(declared.outputs)) {
    outputs[name] = { stage: made, path: resolve(made.folder, path) };
  }
  return made;
}

function sourcePath(source: string | URL): string {
  const text = String(source);
  return text.startsWith("file:") ? fileURLToPath(text) : resolve(fromRoot(), text);
}

/** The stages whose outputs a stage reads. */
export function needsOf(stage: Stage): Stage[] {
  return [...new Set(Object.values(stage.inputs).flatMap((input) => input.stage ?? []))];
}

/** The targets and all they need, each once, every stage after its needs. */
export function inOrder(targets: readonly Stage[]): Stage[] {
  const ordered = new Set<Stage>();
  const visit = (stage: Stage) => {
    if (ordered.has(stage)) return;
    needsOf(stage).forEach(visit);
    ordered.add(stage);
  };
  targets.forEach(visit);
  return [...ordered];
}
