import { dirname, join } from "node:path";
import { describe, type ModFiles, readModFile, writeModFile } from "../../modding/mod.ts";
import { BUNDLE_TARGET } from "../../player/oldest-browsers.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Job } from "../runner/stage.ts";

/** Its inputs are `quickJs`, and either `packed` or each source by its path in the mod's folder. */
export type ModJob = Job<string, "file" | "description", { readonly title: string }>;

/** A mod's sources → its one file, and what it declares. */
export default async function mod(job: ModJob): Promise<void> {
  const { inputs: { quickJs, packed, ...sources }, outputs, options: { title } } = job;
  const text = packed ? await Deno.readTextFile(packed) : writeModFile(await compile(job, sources));
  const description = await describe(readModFile(text, title), title, await Deno.readFile(quickJs));
  await Deno.writeTextFile(outputs.file, text);
  await Deno.writeTextFile(outputs.description, JSON.stringify(description));
}

/** The compiler runs outside the sandbox, so it is given copies, and follows none of their imports. */
async function compile(job: ModJob, sources: Record<string, string>): Promise<ModFiles> {
  const { scratch, options: { title } } = job;
  const files: Record<string, string> = {};
  for (const [path, source] of Object.entries(sources)) {
    if (!/^[\w ./-]{1,200}$/.test(path)) {
      throw new InputError(`The mod ${title}: rename ${path}, with plain letters and digits.`);
    }
    files[path] = (await Deno.readTextFile(source)).replace(/^\uFEFF/, "");
  }
  const [from, to] = [join(scratch, "from"), join(scratch, "to")];
  const modules = Object.keys(files).filter((path) => path.endsWith(".ts"));
  for (const path of modules) {
    await Deno.mkdir(dirname(join(from, path)), { recursive: true });
    await Deno.writeTextFile(join(from, path), files[path]);
  }
  await job.run("esbuild", [
    ...modules.map((path) => `./${path}`),
    ...["--format=cjs", `--target=${BUNDLE_TARGET}`, "--tsconfig-raw={}", "--log-level=error"],
    ...["--outbase=.", `--outdir=${to}`],
  ], { cwd: from }).catch(({ message }: Error) => {
    const [, problem, place] = /\[ERROR\] (.*)\s+(\S.*:\d+):\d+:/.exec(message) ?? [];
    throw new InputError(`The mod ${title}: ${place ? `${place}: ${problem}` : message}`);
  });
  for (const path of modules) {
    files[path] = await Deno.readTextFile(join(to, path.replace(/ts$/, "js")));
  }
  return files;
}
