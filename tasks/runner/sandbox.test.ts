import assert from "node:assert/strict";
import { graphFor } from "../graph.ts";
import { readJson } from "../files/json-file.ts";
import { type Scratch, scratchFolder } from "../files/scratch.ts";
import { build } from "./build.ts";
import { silentReporter } from "./progress.ts";
import { type Permissions, stage } from "./stage.ts";

/** Takes the importer's place, tries each kind of access, and writes down how each went. */
const PROBE = `
  import { readFileSync } from "node:fs";
  export default async ({ inputs, outputs, options: { neighbour, port }, run }) => {
    const tries = {
      readRom: () => Deno.readFile(inputs.rom),
      writeRom: () => Deno.writeTextFile(inputs.rom, ""),
      readOther: () => Deno.readFile(neighbour),
      readOtherAsNode: () => readFileSync(neighbour),
      importOther: () => import("file://" + neighbour, { with: { type: "json" } }),
      writeOther: () => Deno.writeTextFile(neighbour, "{}"),
      network: async () => (await Deno.connect({ hostname: "127.0.0.1", port })).close(),
      environment: () => Deno.env.get("PATH"),
      subprocess: () => new Deno.Command("true").output(),
      tool: () => run("true", []),
    };
    const results = {};
    for (const [name, attempt] of Object.entries(tries)) {
      try {
        await attempt();
        results[name] = "allowed";
      } catch (error) {
        const isDenial = /Requires \\w+ access|declared tool/.test(error.message);
        results[name] = isDenial ? "denied" : error.message;
      }
    }
    await Deno.mkdir(outputs.gen);
    await Deno.writeTextFile(outputs.gen + "/results.json", JSON.stringify(results));
  };`;

/** Runs the probe as the real import stage, on a link to a ROM with an awkward name. */
async function probe(scratch: Scratch, grant?: (file: string, port: number) => Permissions) {
  const [rom, link, neighbour] = ["Rouge, é [!].gb", "link.gb", "diary.json"].map((name) => {
    return scratch.at(name);
  });
  await Deno.writeTextFile(rom, "cartridge");
  await Deno.symlink(rom, link);
  await Deno.writeTextFile(neighbour, "{}");
  await Deno.writeTextFile(scratch.at("probe.js"), PROBE);
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;

  const cartridge = { id: "red", path: link, rom: new Uint8Array(), notes: [] } as const;
  const importer = graphFor(cartridge, scratch.at("out")).stages.gen;
  const permissions = grant?.(neighbour, port) ?? importer.permissions;
  const script = scratch.at("probe.js");
  await build([{ ...importer, script, permissions, options: { neighbour, port } }], silentReporter);
  return await readJson(scratch.at("out/gen/results.json"));
}

Deno.test("the importer is denied other files, the network, the environment and subprocesses", async () => {
  await using scratch = await scratchFolder();
  assert.deepEqual(await probe(scratch), {
    readRom: "allowed",
    writeRom: "denied",
    readOther: "denied",
    readOtherAsNode: "denied",
    importOther: "denied",
    writeOther: "denied",
    network: "denied",
    environment: "denied",
    subprocess: "denied",
    tool: "denied",
  });
});

Deno.test("a stage is allowed what it declares, and still no more", async () => {
  await using scratch = await scratchFolder();
  const grant = (file: string, port: number) => {
    return { read: [file], write: [file], env: ["PATH"], net: [`127.0.0.1:${port}`] };
  };
  assert.deepEqual(await probe(scratch, grant), {
    readRom: "allowed",
    writeRom: "denied",
    readOther: "allowed",
    readOtherAsNode: "allowed",
    importOther: "allowed",
    writeOther: "allowed",
    network: "allowed",
    environment: "allowed",
    subprocess: "denied",
    tool: "denied",
  });
});

/** Its second thread counts on from the options, or reads what the stage has no right to. */
const TWO_THREADS = `
  export const count = ({ options }) => Uint8Array.of(options.from + 1);
  export const pry = ({ options }) => Deno.readFile(options.neighbour);
  const unexported = () => {};
  export default async ({ outputs, alongside }) => {
    const results = await Promise.allSettled([count, pry, unexported].map(alongside));
    const told = results.map(({ value, reason }) => value?.[0] ?? reason.message);
    await Deno.writeTextFile(outputs.told, JSON.stringify(told));
  };`;

Deno.test("a stage's other threads get its job and its permissions, and hand back results", async () => {
  await using scratch = await scratchFolder();
  const [script, neighbour] = [scratch.at("threads.js"), scratch.at("diary.json")];
  await Deno.writeTextFile(script, TWO_THREADS);
  await Deno.writeTextFile(neighbour, "{}");
  const threads = stage({
    name: "threads",
    script,
    options: { from: 6, neighbour },
    folder: scratch.at("out"),
    outputs: { told: "told.json" },
  });
  await build([threads], silentReporter);
  const [counted, pried, missing] = await readJson(threads.outputs.told.path) as string[];
  assert.equal(counted, 7);
  assert.match(pried, /Requires read access/);
  assert.match(missing, /does not export "unexported"/);
});
