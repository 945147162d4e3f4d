import { delimiter, dirname, join, resolve } from "node:path";
import { fromRoot } from "../root.ts";
import { lock } from "../runner/lock.ts";
import { TaskError } from "../task-error.ts";
import { onPath, type RunOptions, runProgram } from "./program.ts";

/** Programs that a stage or command needs, and the ways to get them. */
export interface Tool {
  readonly name: string;
  /** What to tell the user when nothing here can install it. */
  readonly advice: string;
  /** A suitable copy, from PATH or else from `toolsFolder()`. Installs nothing. */
  find(): Promise<Installation | undefined>;
  /** Tried in order. */
  readonly installers: readonly Installer[];
}

/** A tool as found on this machine. */
export interface Installation {
  readonly version: string;
  /** Each program's path, by its name. */
  readonly programs: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
}

/** One way to put a tool into `toolsFolder()`. */
export interface Installer {
  /** The program on PATH that does it. */
  readonly program: string;
  install(): Promise<void>;
}

/** Where missing tools are installed: `$VOXELMON_TOOLS`, or the git-ignored `.tools/`. */
export function toolsFolder(...parts: string[]): string {
  return join(resolve(Deno.env.get("VOXELMON_TOOLS") || fromRoot(".tools")), ...parts);
}

/** Finds a tool, installing it if need be with the first installer that is there and works. */
export async function provide(
  tool: Tool,
  say: (text: string) => void = console.error,
): Promise<Installation> {
  const found = await tool.find();
  if (found) return found;

  const failures: string[] = [];
  for (const installer of tool.installers) {
    if (!await onPath(installer.program)) continue;
    say(`Installing ${tool.name} into ${toolsFolder()} with ${installer.program}`);
    using _turn = await lock(toolsFolder("lock"));
    try {
      if (!await tool.find()) await installer.install();
    } catch (error) {
      failures.push((error as Error).message);
    }
    const installed = await tool.find();
    if (installed) return installed;
  }
  throw new TaskError([...failures, `${tool.name} is missing. ${tool.advice}`].join("\n"));
}

/** The environment in which the tools' programs find one another. */
export function toolEnvironment(tools: readonly Installation[]): Record<string, string> {
  const path = (Deno.env.get("PATH") ?? "").split(delimiter);
  const folders = tools.flatMap((tool) => Object.values(tool.programs).map((p) => dirname(p)));
  const PATH = [...new Set([...folders.filter((folder) => !path.includes(folder)), ...path])];
  return Object.assign({ PATH: PATH.join(delimiter) }, ...tools.map((tool) => tool.env));
}

/** Runs a program that belongs to one of the tools, and returns its stdout. */
export async function runTool(
  tools: readonly Installation[],
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const owner = tools.find((tool) => Object.hasOwn(tool.programs, program));
  if (!owner) throw new TaskError(`${program} is not a program of any declared tool.`);
  const env = { ...toolEnvironment(tools), ...options.env };
  return await runProgram(owner.programs[program], args, { ...options, env });
}

/** Whether the first version number in `text` is at least `major.minor`. */
export function isAtLeast(text: string, major: number, minor = 0): boolean {
  const [, foundMajor, foundMinor] = (/(\d+)\.(\d+)/.exec(text) ?? []).map(Number);
  return foundMajor > major || (foundMajor === major && foundMinor >= minor);
}
