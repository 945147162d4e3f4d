import { basename, dirname, join } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { scratchFolder } from "../files/scratch.ts";
import { TaskError } from "../../schema/task-error.ts";
import { provide } from "../tools/tool.ts";
import { cacheFolder, digestAll, recipeToRun, type Stamp, stampPath } from "./cache.ts";
import { unlessMissing } from "./missing.ts";
import { setAsideAltered } from "./ownership.ts";
import { runSandboxed } from "./sandbox.ts";
import type { Stage } from "./stage.ts";

/**
 * Runs one stage, whose folder the caller has locked. The script writes drafts; each is renamed
 * into place only when all are whole. Their stamp goes first, so that a build which is killed leaves
 * no output that could be taken for the user's own.
 */
export async function execute(
  stage: Stage,
  progress: (text: string) => void,
  note: (text: string) => void,
): Promise<void> {
  const inputs: Record<string, string> = {};
  for (const [name, { path }] of Object.entries(stage.inputs)) {
    // Permissions apply to the real path, not to a link.
    const real = await unlessMissing(Deno.realPath(path));
    if (!real) throw new InputError(`Stage ${stage.name} reads ${path}, which does not exist.`);
    inputs[name] = real;
  }
  const tools = [];
  for (const tool of stage.tools) tools.push(await provide(tool, progress));
  // Taken before the run, so that an edit made during it leaves the stage stale.
  const recipe = await recipeToRun(stage);

  await using work = await scratchFolder(cacheFolder(stage.folder));
  const drafts: Record<string, { path: string }> = {};
  for (const [name, { path }] of Object.entries(stage.outputs)) {
    await Deno.mkdir(work.at("drafts", name), { recursive: true });
    drafts[name] = { path: work.at("drafts", name, basename(path)) };
  }
  await Deno.mkdir(work.at("scratch"));
  const outputs = Object.fromEntries(Object.entries(drafts).map(([name, d]) => [name, d.path]));
  const order = { inputs, outputs, options: stage.options, scratch: work.at("scratch") };
  await runSandboxed(stage, order, tools, progress);

  const stamp: Stamp = {
    ...recipe,
    outputs: await digestAll(drafts),
    isScripted: stage.isScripted ?? false,
  };
  for (const name of Object.keys(stage.outputs)) {
    if (!stamp.outputs[name]) throw new TaskError(`Stage ${stage.name} did not write ${name}.`);
  }
  await setAsideAltered(stage, outputs, stamp, note);
  await Deno.writeTextFile(work.at("stamp"), JSON.stringify(stamp, null, 2));
  await Deno.rename(work.at("stamp"), stampPath(stage));
  for (const [name, { path }] of Object.entries(stage.outputs)) {
    await Deno.mkdir(dirname(path), { recursive: true });
    if (await isFolder(path)) await Deno.rename(path, work.at(`replaced-${name}`));
    await Deno.rename(outputs[name], path);
  }
}

/** Removes the drafts of killed builds from a folder that the caller has locked. */
export async function sweep(folder: string): Promise<void> {
  for await (const { name, isDirectory } of Deno.readDir(cacheFolder(folder))) {
    if (!isDirectory || !/^voxelmon-[0-9a-f]{8,16}$/.test(name)) continue;
    await Deno.remove(join(cacheFolder(folder), name), { recursive: true });
  }
}

async function isFolder(path: string): Promise<boolean> {
  return (await unlessMissing(Deno.stat(path)))?.isDirectory ?? false;
}
