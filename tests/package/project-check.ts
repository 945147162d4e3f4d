/** Another project that uses the scripting API, set up as docs/guide/stages.md says. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestUser } from "./test-user.ts";

const MAIN = `
  import { build, DEMO, graphFor, stage } from "voxelmon";
  const { look } = graphFor(DEMO, "out").stages.look.outputs;
  const script = import.meta.resolve("./count.ts");
  const count = stage({ name: "count", script, inputs: { look }, folder: "out", outputs: { text: "count.txt" } });
  // @ts-expect-error: this holds only if the types are there.
  void (() => graphFor("demo"));
  await build([count]);`;

const COUNT = `
  import { type Job, readJson } from "voxelmon";
  import { word } from "words";
  export default async ({ inputs, outputs }: Job<"look", "text">) =>
    Deno.writeTextFile(outputs.text, \`\${word} \${typeof await readJson(inputs.look)}\`);`;

/** Returns the project's folder. */
export async function checkProject(user: TestUser, voxelmon: string, more = {}): Promise<string> {
  const project = user.home.at("project");
  const write = (file: string, text: string) => Deno.writeTextFile(join(project, file), text);
  const link = pathToFileURL(voxelmon).href;
  await Deno.mkdir(project);
  await write("main.ts", MAIN);
  await write("count.ts", COUNT);
  await write(
    "deno.json",
    JSON.stringify({
      links: [link],
      imports: { voxelmon: `${link}/tasks/mod.ts`, words: "./words.ts" },
      unstable: ["worker-options"],
      ...more,
    }),
  );
  for (const word of ["one", "two"]) {
    await write("words.ts", `export const word = "${word}";`);
    await user.output("deno", ["run", "-A", "main.ts"], project);
    assert.equal(await Deno.readTextFile(join(project, "out/count.txt")), `${word} object`);
  }
  return project;
}
