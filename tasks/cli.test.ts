import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };
import { run } from "../tests/support/cli.ts";
import { fromRoot } from "./root.ts";
import { filesUnder } from "./runner/digest.ts";
import { exists } from "./runner/missing.ts";
import { scratchFolder } from "./files/scratch.ts";
import { runProgram } from "./tools/program.ts";

Deno.test("every command has a task that starts it as ./run does", async () => {
  const tasks = Object.entries(config.tasks);
  const files = (await filesUnder(fromRoot("tasks/commands"))).filter((f) =>
    !/\/|\.test\./.test(f)
  );
  assert.deepEqual(tasks.map(([name]) => `${name.replace(":", "-")}.ts`).sort(), files);
  for (const [name, { command }] of tasks) {
    assert.equal(command, `deno run -A --no-prompt tasks/cli.ts ${name}`);
  }
});

Deno.test("a mistake exits with 2 and its cause, with no stack and nothing written", async () => {
  await using scratch = await scratchFolder();
  await Deno.mkdir(scratch.at("roms"));
  await Deno.writeFile(scratch.at("empty.gb"), new Uint8Array());
  await Deno.writeFile(scratch.at("huge.gb"), new Uint8Array());
  await Deno.truncate(scratch.at("huge.gb"), 2 ** 36);
  const cook = (rom: string) => ["cook", "--out", "out", "--rom", rom];
  const mistakes: [string[], RegExp][] = [
    [["cok"], /unknown command 'cok'\n\(Did you mean cook/],
    [["cook", "--room", "x"], /unknown option '--room'/],
    [["cook", "red.gb"], /--rom red\.gb/],
    [["cook", "--out", "empty.gb"], /Choose another --out/],
    [cook(""), /--rom is empty/],
    [cook("absent.gb"), /absent.gb: There is no such file/],
    [cook("roms"), /roms: This is a folder/],
    [cook("empty.gb"), /empty.gb: This is an empty file/],
    [cook("huge.gb"), /65536 MiB, over the limit of 16 MiB/],
    [["play", "--port", "http"], /Expected a whole number/],
    [["bench", "everything"], /Allowed choices are .*cook/],
    [["verify"], /add --rom FILE/],
    [["test", "no such test"], /No .test.ts file has "no such test"/],
    [["script", "absent.ts"], /no script at absent.ts/],
  ];
  for (const [args, cause] of mistakes) {
    const { code, stdout, stderr } = await run(scratch.path, [...args, "--json"]);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /^\s+at /m);
    assert.equal(code, 2);
    assert.match(JSON.parse(stdout).error, cause);
  }
  assert.equal(await exists(scratch.at("out")), false);
});

Deno.test("under deno task too, a relative path starts where the user stands", async () => {
  await using scratch = await scratchFolder();
  const args = ["task", "--config", fromRoot("deno.json"), "graph", "--out", "a, b", "--json"];
  const options = { cwd: scratch.path, env: { VOXELMON_ROM: "" } };
  const { cartridge, out } = JSON.parse(await runProgram(Deno.execPath(), args, options));
  assert.deepEqual([cartridge, out], ["demo", scratch.at("a, b")]);
  assert.equal(await exists(out), false);
});
