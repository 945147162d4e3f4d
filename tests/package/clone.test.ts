import assert from "node:assert/strict";
import { join } from "node:path";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { build } from "../../tasks/runner/build.ts";
import { digestPath } from "../../tasks/runner/digest.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import { runProgram } from "../../tasks/tools/program.ts";
import { checkProject } from "./project-check.ts";
import { changeTimes, TestUser } from "./test-user.ts";

// What needs the compilers is checked by tests/verify/install.verify.ts.
Deno.test("a clone of a git URL", async (t) => {
  await using user = await TestUser.create({ PATH: Deno.env.get("PATH")! });
  const clone = await user.clone();
  const { cook } = graphFor(DEMO).stages;
  await build([cook], silentReporter);
  /** Returns the folder that the pak went to. */
  const cooks = async (command: string, ...args: string[]): Promise<string> => {
    const { out, pak } = JSON.parse(await user.output(command, ["cook", "--json", ...args]));
    assert.equal(await digestPath(pak), await digestPath(cook.outputs.pak.path));
    return out;
  };
  const untouched = await changeTimes(clone);
  let cache = "";

  await t.step("installs, and builds outside itself", async () => {
    await user.install(clone);
    cache = await cooks("voxelmon");
    assert.match((await user.run("voxelmon", ["test"])).stderr, /Use \.\/run test in .*a clone/);
    assert.deepEqual(await changeTimes(clone), untouched);
  });

  await t.step("builds in the user's cache when it is read-only", async () => {
    await using _restore = { [Symbol.asyncDispose]: () => chmod("u+w", clone) };
    await chmod("a-w", clone);
    assert.equal(await cooks(join(clone, "run")), cache);
    assert.match(await user.output("sh", ["-c", "./run --help"], clone), /^Usage: \.\/run /);
    assert.match(
      await user.output("deno", ["task", "cook", "-h"], clone),
      /^Usage: deno task cook/,
    );
    assert.deepEqual(await changeTimes(clone), untouched);
  });

  await t.step("installs by its command line and its settings too", async () => {
    const [settings, cli] = [join(clone, "deno.json"), join(clone, "tasks/cli.ts")];
    await user.output("deno", ["install", "-gAf", "-n", "voxelmon", "--config", settings, cli]);
    await cooks("voxelmon", "--out", cache);
  });

  await t.step("is imported by another project", async () => {
    await checkProject(user, clone);
  });
});

async function chmod(mode: string, folder: string): Promise<void> {
  await runProgram("chmod", ["-R", mode, folder]);
}
