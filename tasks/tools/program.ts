import { basename, extname, resolve } from "node:path";
import { TaskError } from "../../schema/task-error.ts";
import type { Platform } from "./platform.ts";

export interface RunOptions {
  readonly cwd?: string;
  /** Added to this process's environment. */
  readonly env?: Record<string, string>;
  /** Called with each line of stderr as it comes. */
  readonly onLine?: (line: string) => void;
}

const SHOWN_LINES = 60;

/** Runs a program and returns its stdout. If it fails, throws the end of what it said. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env, onLine }: RunOptions = {},
): Promise<string> {
  const child = new Deno.Command(program, {
    ...{ args: [...args], cwd, env },
    ...{ stdin: "null", stdout: "piped", stderr: "piped" },
  }).spawn();
  const stdout = new Response(child.stdout).text();
  const said: string[] = [];
  for await (const line of linesOf(child.stderr)) {
    said.push(line);
    onLine?.(line);
  }
  const [{ success }, output] = await Promise.all([child.status, stdout]);
  if (success) return output;
  const complaint = (said.length > 0 ? said : output.split("\n")).slice(-SHOWN_LINES);
  throw new TaskError(`${basename(program)} failed:\n${complaint.join("\n")}`);
}

/** A program's trimmed stdout, or `undefined` if it is not there or fails. */
export async function askProgram(program: string, ...args: string[]): Promise<string | undefined> {
  try {
    return (await runProgram(program, args)).trim();
  } catch {
    return undefined;
  }
}

/** A stream of text, line by line. */
export async function* linesOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of stream) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest) yield rest;
}

/** Where a program is, as a shell would find it: on PATH, unless a path is given. */
export async function onPath(
  program: string,
  { os }: Platform = Deno.build,
  env: Pick<Deno.Env, "get"> = Deno.env,
): Promise<string | undefined> {
  const isWindows = os === "windows";
  const list = (text = "") => text.split(isWindows ? ";" : ":").filter(Boolean);
  // Windows has no execute bits: a program is known by its ending.
  const endings = isWindows ? list((env.get("PATHEXT") || ".com;.exe").toLowerCase()) : [""];
  const files = endings.includes(extname(program).toLowerCase())
    ? [program]
    : endings.map((ending) => program + ending);
  for (const folder of basename(program) === program ? list(env.get("PATH")) : ["."]) {
    for (const file of files) {
      const path = resolve(isWindows ? folder.replaceAll('"', "") : folder, file);
      const info = await Deno.stat(path).catch(() => undefined);
      if (info?.isFile && (isWindows || info.mode! & 0o111)) return path;
    }
  }
}
