import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { checkCommands, installPackage } from "../package/checks.ts";
import { changeTimes, TestUser } from "../package/test-user.ts";
import { toolsFolder } from "../../tasks/tools/tool.ts";
import { graph, version } from "./reference.ts";

Deno.test("the package works with only Deno", async (t) => {
  await using user = await TestUser.create();
  const folder = await installPackage(user);
  const untouched = await changeTimes(folder);
  await checkCommands(t, user, graph);
  assert.deepEqual(await changeTimes(folder), untouched);
});

// It compiles every runtime, which no cartridge changes, so one cartridge is enough.
if (version === "red") {
  Deno.test("an installed clone works with the compilers, and builds everything afresh", async (t) => {
    await using user = await TestUser.create({
      PATH: Deno.env.get("PATH")!,
      VOXELMON_TOOLS: toolsFolder(),
      CARGO_HOME: Deno.env.get("CARGO_HOME") ?? join(homedir(), ".cargo"),
      RUSTUP_HOME: Deno.env.get("RUSTUP_HOME") ?? join(homedir(), ".rustup"),
    });
    const clone = await user.clone();
    await user.install(clone);
    const untouched = await changeTimes(clone);
    await checkCommands(t, user, graph);
    assert.deepEqual(await changeTimes(clone), untouched);
  });
}
