import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { endingOf, run, stagesRun, startRun } from "../../tests/support/cli.ts";
import { fromRoot } from "../root.ts";
import { digestPath } from "../runner/digest.ts";
import { exists, unlessMissing } from "../runner/missing.ts";
import { scratchFolder } from "../files/scratch.ts";

const OUTPUTS = ["gen", "look.json", "game.vxpak", "report.json", "guest.js"];
const STAGES = ["demo", "look", "cook", "guest"];
const COOK = ["cook", "--out", "out", "--json"];

/** The digest of each output under `home`; `undefined` for one that is not there. */
function outputsIn(home: string): Promise<(string | undefined)[]> {
  return Promise.all(OUTPUTS.map((name) => digestPath(join(home, "out", name))));
}

let undisturbed: ReturnType<typeof outputsIn> | undefined;

/** What a cook that nothing disturbs makes. */
function rightOutputs() {
  return undisturbed ??= (async () => {
    await using home = await scratchFolder();
    assert.deepEqual(stagesRun(await run(home.path, COOK)), STAGES);
    return await outputsIn(home.path);
  })();
}

async function draftsIn(home: string): Promise<string[]> {
  const entries = await unlessMissing(Array.fromAsync(Deno.readDir(join(home, "out/.cache"))));
  return (entries ?? []).filter((entry) => entry.isDirectory).map(({ name }) => name);
}

/** Each output is absent or right, and the next cook makes the rest and clears up. */
async function assertRecovers(home: string): Promise<void> {
  const right = await rightOutputs();
  const left = await outputsIn(home);
  assert.ok(left.includes(undefined), "the cook was stopped before its end");
  left.forEach((digest, index) => assert.equal(digest ?? right[index], right[index]));
  assert.notDeepEqual(stagesRun(await run(home, COOK)), []);
  assert.deepEqual(await outputsIn(home), right);
  assert.deepEqual(await draftsIn(home), []);
}

Deno.test("a copy elsewhere cooks the same bytes, and an edit reruns only what uses it", async () => {
  await using home = await scratchFolder();
  const madeOrUnused = /^(\..*|dist|node_modules|runtime-rs)$/;
  for await (const { name } of Deno.readDir(fromRoot())) {
    if (madeOrUnused.test(name)) continue;
    await cp(fromRoot(name), home.at("a copy, é", name), { recursive: true });
  }
  let copy = home.at("a copy, é");
  const cook = () => run(home.path, COOK, join(copy, "run"));
  const afterEditing = async (file: string) => {
    await Deno.writeTextFile(join(copy, file), "// An edit.\n", { append: true });
    return stagesRun(await cook());
  };
  assert.match((await cook()).stderr, /using the demo cartridge/);
  assert.deepEqual(await outputsIn(home.path), await rightOutputs());
  assert.deepEqual(stagesRun(await cook()), []);
  assert.deepEqual(await afterEditing("guest/world/walker.ts"), ["guest"]);
  assert.deepEqual(await afterEditing("guest/world/field.test.ts"), []);
  assert.deepEqual(await afterEditing("cooker/records/maps.ts"), ["cook"]);

  // The stamps speak of whichever copy is asking, though the first is still there, unchanged.
  await cp(copy, copy = home.at("another"), { recursive: true });
  assert.deepEqual(stagesRun(await cook()), []);
  assert.deepEqual(await afterEditing("guest/world/walker.ts"), ["guest"]);
});

Deno.test("a killed cook leaves nothing that passes for finished", async () => {
  const moments = [
    async (home: string) => (await draftsIn(home)).length > 0,
    (home: string) => exists(join(home, "out/gen")),
  ];
  for (const hasCome of moments) {
    await using home = await scratchFolder();
    const child = startRun(home.path, COOK);
    let hasEnded = false;
    const ending = endingOf(child).finally(() => hasEnded = true);
    while (!hasEnded && !await hasCome(home.path)) await new Promise((go) => setTimeout(go, 1));
    child.kill("SIGKILL");
    await ending;
    await assertRecovers(home.path);
  }
});

Deno.test("two cooks at once take turns, and each stage runs once", async () => {
  await using home = await scratchFolder();
  const endings = await Promise.all([run(home.path, COOK), run(home.path, COOK)]);
  assert.deepEqual(endings.flatMap(stagesRun), STAGES);
  assert.deepEqual(await outputsIn(home.path), await rightOutputs());
});

Deno.test("a disk that fills up is reported, and leaves nothing that passes for finished", async () => {
  await using home = await scratchFolder();
  await rightOutputs();
  // A limit on the size of files makes writes fail part-way, as a full disk does, without root.
  const limited = ["-c", `trap "" XFSZ; ulimit -f 64; exec "$@"`, "sh", fromRoot("run"), ...COOK];
  const { code, stderr } = await run(home.path, limited, "sh");
  assert.match(stderr, /could not write into .*Free some space/);
  assert.doesNotMatch(stderr, /^\s+at /m);
  assert.equal(code, 1);
  await assertRecovers(home.path);
});
