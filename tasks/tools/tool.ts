import { delimiter, dirname, join, resolve } from "node:path";
import { defaultToolsFolder } from "../files/build-folders.ts";
import { lock } from "../runner/lock.ts";
import { TaskError } from "../../schema/task-error.ts";
import { onPath, type RunOptions, runProgram } from "./program.ts";
import { hasPackages, systemInstall, type SystemPackages } from "./system-packages.ts";

/** Programs that a stage or command needs, and the ways to get them. */
export interface Tool {
  readonly name: string;
  /** What to tell the user when nothing here can install it. */
  readonly advice: string;
  /** A suitable copy, from PATH or else from `toolsFolder()`. Installs nothing. */
  find(): Promise<Installation | undefined>;
  /** Tried in order. */
  readonly installers: readonly Installer[];
  /** For when no installer works. */
  readonly packages?: SystemPackages;
}

/** A tool as found on this machine. */
export interface Installation {
  readonly version: string;
  /** Each program's path, by its name. */
  readonly programs: Readonly<Record<string, string>>;
  /** For a shared library, what to load. */
  readonly library?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** One way to put a tool into `toolsFolder()`. */
export interface Installer {
  /** The program on PATH that does it. */
  readonly program: string;
  install(): Promise<void>;
}

/** Where missing tools are installed: `$VOXELMON_TOOLS`, or else `.tools/` or the cache. */
export function toolsFolder(...parts: string[]): string {
  return join(resolve(Deno.env.get("VOXELMON_TOOLS") || defaultToolsFolder), ...parts);
}

type Say = (text: string) => void;

/** Finds a tool, installing it if need be. */
export async function provide(tool: Tool, say: Say = console.error): Promise<Installation> {
  return await tool.find() ?? (await provideAll([tool], say))[0];
}

/**
 * Finds tools, and installs those that are missing: into `toolsFolder()` where that works, and the
 * rest as the system's packages. If that is not allowed, the error has the one command to run.
 */
export async function provideAll(
  tools: readonly Tool[],
  say: Say = console.error,
): Promise<Installation[]> {
  const failures: string[] = [];
  const missing: Tool[] = [];
  for (const tool of tools) {
    if (!await tool.find() && !await installInFolder(tool, say, failures)) missing.push(tool);
  }
  await installInSystem(missing, say, failures);

  const found = await Promise.all(tools.map((tool) => tool.find()));
  if (found.every((one) => one !== undefined)) return found;
  const advice = await adviceFor(tools.filter((_, index) => !found[index]));
  throw new TaskError([...failures, ...advice].join("\n"));
}

async function installInFolder(tool: Tool, say: Say, failures: string[]): Promise<boolean> {
  for (const installer of tool.installers) {
    if (!await onPath(installer.program)) continue;
    say(`Installing ${tool.name} into ${toolsFolder()} with ${installer.program}`);
    await inTurn(failures, async () => await tool.find() ?? await installer.install());
    if (await tool.find()) return true;
  }
  return false;
}

async function installInSystem(tools: Tool[], say: Say, failures: string[]): Promise<void> {
  const packaged = tools.filter((tool) => hasPackages(tool));
  if (packaged.length === 0) return;
  const { command, run } = await systemInstall(packaged);
  if (!run) return;
  say(`Installing ${namesOf(packaged)} for the whole system: ${command}`);
  await inTurn(failures, run);
}

/** Installs while no other process does, and notes a failure. */
async function inTurn(failures: string[], install: () => Promise<unknown>): Promise<void> {
  try {
    using _turn = await lock(toolsFolder("lock"));
    await install();
  } catch (error) {
    failures.push((error as Error).message);
  }
}

/** The program that would install a missing tool, if there is one and it may be run. */
export async function installerOf(tool: Tool): Promise<string | undefined> {
  for (const { program } of tool.installers) if (await onPath(program)) return program;
  if (hasPackages(tool) && (await systemInstall([tool])).run) return "the system's packages";
}

/** What the user must do to get the tools, a line at a time. */
export async function adviceFor(tools: readonly Tool[]): Promise<string[]> {
  const packaged = tools.filter((tool) => hasPackages(tool));
  const lines = tools.filter((tool) => !packaged.includes(tool))
    .map(({ name, advice }) => `${name} is missing. ${advice}`);
  if (packaged.length === 0) return lines;
  const lack = packaged.length > 1 ? "are missing. Install them" : "is missing. Install it";
  const { command } = await systemInstall(packaged);
  return [...lines, `${namesOf(packaged)} ${lack} with:`, `  ${command}`];
}

function namesOf(tools: readonly Tool[]): string {
  return new Intl.ListFormat("en-GB").format(tools.map(({ name }) => name));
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
