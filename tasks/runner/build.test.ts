import assert from "node:assert/strict";
import { InputError } from "../../schema/input-error.ts";
import { type Scratch, scratchFolder } from "../files/scratch.ts";
import type { Tool } from "../tools/tool.ts";
import { build } from "./build.ts";
import { readStamp, stampPath } from "./cache.ts";
import { filesUnder } from "./digest.ts";
import { lock } from "./lock.ts";
import { exists } from "./missing.ts";
import { silentReporter } from "./progress.ts";
import { type Stage, stage, type StageDeclaration } from "./stage.ts";

/** A stage whose script is `body`, with the job's parts in scope. It makes `out/<name>`. */
async function stageOf(
  scratch: Scratch,
  name: string,
  body: string,
  { imports = "", ...declared }: Partial<StageDeclaration> & { imports?: string } = {},
): Promise<Stage> {
  const script = scratch.at(`${name}.js`);
  const source = `${imports} export default async ({ inputs, outputs, options }) => { ${body} };`;
  await Deno.writeTextFile(script, source);
  return stage({ name, script, folder: scratch.at("out"), outputs: { made: name }, ...declared });
}

/** Builds, and returns why each stage that ran did. */
async function reasons(...targets: Stage[]): Promise<Record<string, string>> {
  const results = await build(targets, silentReporter);
  return Object.fromEntries(results.filter(({ ran }) => ran).map((r) => [r.name, r.reason]));
}

const write = (text: string) => `await Deno.writeTextFile(outputs.made, ${text});`;
const SHOUT = write("(await Deno.readTextFile(inputs.text)).toUpperCase()");

Deno.test("a stage reruns when an input's content changes, and stops where nothing did", async () => {
  await using scratch = await scratchFolder();
  const text = scratch.at("text");
  const first = await stageOf(scratch, "first", SHOUT, { inputs: { text } });
  const second = await stageOf(scratch, "second", SHOUT, { inputs: { text: first.outputs.made } });
  const after = async (content: string) => {
    await Deno.writeTextFile(text, content);
    return await reasons(second);
  };
  const changed = "its input text changed";
  assert.deepEqual(await after("oak"), { first: "never built", second: "never built" });
  assert.deepEqual(await after("oak"), {});
  assert.deepEqual(await after("Oak"), { first: changed });
  assert.deepEqual(await after("elm"), { first: changed, second: changed });
  assert.equal(await Deno.readTextFile(second.outputs.made.path), "ELM");
});

Deno.test("a stage's code is what it really imports, however deep, and not its types", async () => {
  await using scratch = await scratchFolder();
  const edit = (name: string, source: string) => Deno.writeTextFile(scratch.at(name), source);
  await edit("near.ts", `export { word } from "./far.js"; import type {} from "./types.ts";`);
  await edit("far.js", `export const word = "one";`);
  await edit("types.ts", "export type A = 1;");
  const imports = `import { word } from "./near.ts";`;
  const speak = await stageOf(scratch, "speak", write("word"), { imports });
  await reasons(speak);

  await edit("types.ts", "export type A = 2;");
  await edit("other.js", `export const word = "two";`);
  assert.deepEqual(await reasons(speak), {});
  await edit("far.js", `export { word } from "./other.js";`);
  assert.deepEqual(await reasons(speak), { speak: `${scratch.at("far.js")} changed` });
  await edit("other.js", `export const word = "three";`);
  assert.deepEqual(await reasons(speak), { speak: `${scratch.at("other.js")} changed` });
  assert.equal(await Deno.readTextFile(speak.outputs.made.path), "three");
});

Deno.test("a stage reruns for a new tool, new options, or a damaged output or stamp", async () => {
  await using scratch = await scratchFolder();
  let version = "1";
  const find = () => Promise.resolve({ version, programs: {} });
  const tools: Tool[] = [{ name: "lathe", advice: "", find, installers: [] }];
  const turn = await stageOf(scratch, "turn", write("options"), { tools, options: "a" });
  await reasons(turn);

  version = "2";
  assert.deepEqual(await reasons(turn), { turn: "its tool lathe changed" });
  await Deno.writeTextFile(turn.outputs.made.path, "b");
  assert.deepEqual(await reasons(turn), { turn: "its output made was altered" });
  await Deno.remove(turn.outputs.made.path);
  assert.deepEqual(await reasons(turn), { turn: "its output made is missing" });
  await Deno.writeTextFile(scratch.at("out/.cache/turn.json"), '{"inputs":');
  assert.deepEqual(await reasons(turn), { turn: "never built" });
  assert.deepEqual(await reasons({ ...turn, options: "c" }), { turn: "its declaration changed" });
});

Deno.test("independent stages run at the same time", async () => {
  await using scratch = await scratchFolder();
  const meeting = scratch.at("meeting");
  await Deno.mkdir(meeting);
  const meet = (name: string) => `
    await Deno.mkdir(options + "/${name}");
    for (let tries = 0; [...Deno.readDirSync(options)].length < 2; tries++) {
      if (tries === 3000) throw new Error("the other stage never came");
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    ${write('""')}`;
  const shared = { options: meeting, permissions: { read: [meeting], write: [meeting] } };
  const stages = await Promise.all(["a", "b"].map((n) => stageOf(scratch, n, meet(n), shared)));
  assert.deepEqual(Object.keys(await reasons(...stages)), ["a", "b"]);
});

Deno.test("a build waits only for the folders that it must write into", async () => {
  await using scratch = await scratchFolder();
  const first = await stageOf(scratch, "first", write('"oak"'));
  const inputs = { text: first.outputs.made };
  const second = await stageOf(scratch, "second", SHOUT, { inputs, folder: scratch.at("other") });
  await reasons(first);

  using busy = new DisposableStack();
  busy.use(await lock(scratch.at("out/.cache/lock")));
  const notes: string[] = [];
  const reporter = {
    ...silentReporter,
    note: (text: string) => (notes.push(text), busy.dispose()),
  };
  const ran = async (target: Stage) => (await build([target], reporter)).map(({ ran }) => ran);
  assert.deepEqual([await ran(first), await ran(second), notes], [[false], [false, true], []]);
  assert.deepEqual(await ran({ ...first, options: "new" }), [true]);
  assert.match(notes.join(), /^Waiting for another build in .*out$/);
});

Deno.test("a failed stage keeps its old output, stops its users, and works next time", async () => {
  await using scratch = await scratchFolder();
  const body = `${write("options")} if (options === "bad") throw new RangeError("no good");`;
  const withOption = async (options: string) => {
    const first = await stageOf(scratch, "first", body, { options });
    return stageOf(scratch, "second", SHOUT, { inputs: { text: first.outputs.made } });
  };
  const contents = () => {
    return ["first", "second"].map((name) => Deno.readTextFileSync(scratch.at("out", name)));
  };
  await reasons(await withOption("old"));
  await assert.rejects(reasons(await withOption("bad")), {
    name: "RangeError",
    message: "no good",
  });
  assert.deepEqual(contents(), ["old", "OLD"]);
  await reasons(await withOption("new"));
  assert.deepEqual(contents(), ["new", "NEW"]);
});

Deno.test("a stage that writes nothing, or does not load, is a failure", async () => {
  await using scratch = await scratchFolder();
  await assert.rejects(reasons(await stageOf(scratch, "idle", "")), /idle did not write made/);
  await assert.rejects(reasons(await stageOf(scratch, "torn", "((")), /Stage torn failed/);
});

Deno.test("a folder output is replaced whole, but never one of the user's own", async () => {
  await using scratch = await scratchFolder();
  const body = `await Deno.mkdir(outputs.made); await Deno.mkdir(outputs.made + "/" + options);`;
  const tree = await stageOf(scratch, "tree", body, { options: "old" });
  await Deno.mkdir(scratch.at("out/tree"), { recursive: true });
  await Deno.writeTextFile(scratch.at("out/tree/thesis.txt"), "mine");
  await assert.rejects(reasons(tree), { name: "InputError", message: /holds thesis.txt/ });

  await Deno.remove(scratch.at("out/tree/thesis.txt"));
  await reasons(tree);
  await reasons({ ...tree, options: "new" });
  assert.equal(await exists(scratch.at("out/tree/old")), false);
  assert.equal(await exists(scratch.at("out/tree/new")), true);
});

Deno.test("a file of the user's stops the whole build before it writes anything", async () => {
  await using scratch = await scratchFolder();
  const stages = await Promise.all(["a", "b"].map((name) => stageOf(scratch, name, write('"x"'))));
  await Deno.mkdir(scratch.at("out"));
  await Deno.writeTextFile(scratch.at("out/b"), "mine");
  await assert.rejects(reasons(...stages), /out.b would be replaced, but no build made it/);
  assert.deepEqual(await filesUnder(scratch.at("out")), ["b"]);

  await Deno.remove(scratch.at("out/b"));
  await reasons(...stages);
  await Deno.link(scratch.at("out/b"), scratch.at("text"));
  const reader = { ...stages[1], inputs: { text: { path: scratch.at("text") } } };
  await assert.rejects(reasons(reader), /the build also reads it/);
});

Deno.test("an altered output is kept aside, and the user's part of .cache is left", async () => {
  await using scratch = await scratchFolder();
  const made = await stageOf(scratch, "made", write('"built"'));
  await reasons(made);
  await Deno.writeTextFile(scratch.at("out/made"), "edited");
  await Deno.mkdir(scratch.at("out/.cache/voxelmon-notes"));
  const notes: string[] = [];
  await build([made], { ...silentReporter, note: (text) => notes.push(text) });
  assert.equal(await Deno.readTextFile(scratch.at("out/made")), "built");
  assert.equal(await Deno.readTextFile(notes[0].split("is kept as ")[1]), "edited");
  assert.ok(await exists(scratch.at("out/.cache/voxelmon-notes")));
});

Deno.test("a stage replaces what another made, unless only a script has made that", async () => {
  await using scratch = await scratchFolder();
  const ours = await stageOf(scratch, "one", write("options"), { options: "ours" });
  await reasons(ours);
  await reasons({ ...ours, name: "two", options: "ours too" });
  await reasons({ ...ours, options: "a script's", isScripted: true });
  await assert.rejects(reasons(ours), /a script made it/);
  assert.equal(await Deno.readTextFile(scratch.at("out/one")), "a script's");
});

Deno.test("a stamp that does not say whose it is goes by where its code lies", async () => {
  await using scratch = await scratchFolder();
  const pak = await stageOf(scratch, "pak", write("options"), { options: "old" });
  const stampedBy = async (source: string) => {
    const { isScripted: _, ...stamp } = (await readStamp(pak))!;
    await Deno.writeTextFile(
      stampPath(pak),
      JSON.stringify({ ...stamp, sources: { [source]: "" } }),
    );
  };
  await reasons(pak);
  await stampedBy("/home/me/voxelmon/tasks/stages/cook.ts");
  assert.deepEqual(Object.keys(await reasons(pak)), ["pak"]);
  await stampedBy("/home/me/sepia.ts");
  await assert.rejects(reasons(pak), /a script made it/);
});

Deno.test("clashing stages, a missing input and a file as the folder are bad input", async () => {
  await using scratch = await scratchFolder();
  const one = await stageOf(scratch, "one", write('""'));
  await assert.rejects(reasons(one, { ...one, name: "two" }), /Two stages have the output/);
  await assert.rejects(reasons({ ...one, inputs: { x: { path: scratch.at("x") } } }), InputError);
  await assert.rejects(reasons({ ...one, folder: one.script }), /Choose another --out/);
});
