import { InputError } from "../../schema/input-error.ts";
import config from "../../deno.json" with { type: "json" };
import { fromRoot, root } from "../../tasks/root.ts";
import { filesUnder } from "../../tasks/runner/digest.ts";
import { unlessMissing } from "../../tasks/runner/missing.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { junitFailures, junitTally, type Step, withExit } from "./tally.ts";

/** The repository's own files that end in `suffix`, from its root. */
export async function sourceFiles(suffix: string): Promise<string[]> {
  const files: string[] = [];
  for await (const { name, isDirectory } of Deno.readDir(root)) {
    if (!isDirectory || name.startsWith(".") || config.exclude.includes(name)) continue;
    files.push(...(await filesUnder(fromRoot(name))).map((file) => `${name}/${file}`));
  }
  return files.filter((file) => file.endsWith(suffix)).sort();
}

/** The files that end in `suffix` and have `filter` in their path. */
export async function testFiles(suffix: string, filter = ""): Promise<string[]> {
  const files = await sourceFiles(suffix);
  const chosen = files.filter((file) => file.includes(filter));
  if (chosen.length > 0) return chosen;
  const list = files.map((file) => `\n  ${file}`).join("");
  throw new InputError(`No ${suffix} file has "${filter}" in its path. There are:${list}`);
}

/** Runs files of Deno tests, showing their output. */
export async function runDenoTests(
  files: string[],
  env: Record<string, string>,
): Promise<Omit<Step, "name">> {
  await using scratch = await scratchFolder();
  const report = scratch.at("junit.xml");
  const { success } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", "--parallel", "--junit-path", report, ...files],
    ...{ cwd: root, env, stdin: "null" },
  }).spawn().status;
  const xml = await unlessMissing(Deno.readTextFile(report)) ?? "";
  return { ...withExit(junitTally(xml), success), failures: junitFailures(xml) };
}
