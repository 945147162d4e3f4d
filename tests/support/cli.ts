import { fromRoot } from "../../tasks/root.ts";

/** How a run of `./run` ended, for the tests of its commands. */
export interface Ending {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts `./run` as a user standing in `cwd` would, with no ROM in the environment. */
export function startRun(cwd: string, args: string[], launcher = fromRoot("run"), more = {}) {
  const env = { VOXELMON_ROM: "", ...more };
  return new Deno.Command(launcher, { args, cwd, env, stdout: "piped", stderr: "piped" }).spawn();
}

export async function endingOf(child: Deno.ChildProcess): Promise<Ending> {
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Runs `./run` to its end. */
export function run(...start: Parameters<typeof startRun>): Promise<Ending> {
  return endingOf(startRun(...start));
}

/** The names of the stages that a `--json` run says it ran. Throws if the run failed. */
export function stagesRun({ code, stdout, stderr }: Ending): string[] {
  if (code !== 0) throw new Error(`Exit ${code}: ${stderr}`);
  const { stages }: { stages: { name: string; ran: boolean }[] } = JSON.parse(stdout);
  return stages.filter(({ ran }) => ran).map(({ name }) => name);
}
