/** What an installed `voxelmon` must do, for any cartridge. The checkout gives the right bytes. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { CONSOLE_IDS } from "../../player/consoles/table.ts";
import { run } from "../support/cli.ts";
import { type Graph, graphFor } from "../../tasks/graph.ts";
import { findMod } from "../../tasks/mod-folder.ts";
import { build } from "../../tasks/runner/build.ts";
import { digest, digestPath } from "../../tasks/runner/digest.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import { buildSite } from "../../tasks/commands/site/files.ts";
import { linesOf } from "../../tasks/tools/program.ts";
import type { TestUser } from "./test-user.ts";

/** Has the checkout write its package, and the user install it. Returns the package's folder. */
export async function installPackage(user: TestUser): Promise<string> {
  const args = ["package", "--out", "downloads", "--json"];
  const { code, stdout, stderr } = await run(user.home.path, args);
  assert.equal(code, 0, stderr);
  const folder = await user.unpack(JSON.parse(stdout).file);
  await user.install(folder);
  return folder;
}

export async function checkCommands(t: Deno.TestContext, user: TestUser, graph: Graph) {
  const rom = graph.cartridge.id === "demo" ? [] : ["--rom", graph.cartridge.path];
  const { cook, psp, vita } = graph.stages;
  await build([psp, vita], silentReporter);

  for (const stage of [cook, psp, vita]) {
    await t.step(`${stage.name} makes the checkout's bytes, in the user's cache`, async () => {
      const made = JSON.parse(await user.output("voxelmon", [stage.name, ...rom, "--json"]));
      assert.ok(made.out.startsWith(user.home.path), made.out);
      for (const { path } of Object.values(stage.outputs)) {
        const theirs = path.replace(graph.out, made.out);
        assert.equal(await digestPath(theirs), await digestPath(path), theirs);
      }
    });
  }

  await t.step(
    "a new mod, once packed, goes to both consoles as it does in the checkout",
    async () => {
      await user.output("voxelmon", ["mod", "new", "mine", ...rom]);
      await user.output(Deno.execPath(), ["check", "mod.ts"], join(user.cwd, "mine"));
      await user.output("voxelmon", ["mod", "pack", "mine"]);
      const given = [join(user.cwd, "mine.vxmod"), "modern-rules"];
      const ours = graphFor(graph.cartridge, user.home.at("ours"), { mods: given.map(findMod) });
      for (const stage of [ours.stages.psp, ours.stages.vita]) {
        await build([stage], silentReporter);
        const args = [stage.name, ...rom, ...given.flatMap((mod) => ["--mod", mod]), "--json"];
        const { out } = JSON.parse(await user.output("voxelmon", args));
        for (const { path } of Object.values(stage.outputs)) {
          assert.equal(await digestPath(path.replace(ours.out, out)), await digestPath(path), path);
        }
      }
      // These two were asked for. A later step finds anything else that was left beside them.
      for (const made of ["mine", "mine.vxmod"]) {
        await Deno.remove(join(user.cwd, made), { recursive: true });
      }
    },
  );

  await t.step("play serves the checkout's bytes, until it is told to stop", async () => {
    const site = await buildSite({ live: graph, consoles: CONSOLE_IDS, reporter: silentReporter });
    const args = ["play", ...rom, "--port", "0", "--no-open", "--json"];
    await using server = user.start("voxelmon", args);
    const stderr = new Response(server.stderr).text();
    const lines = linesOf(server.stdout);
    const { url } = JSON.parse((await lines.next()).value ?? assert.fail(await stderr));
    for (const [name, read] of site) {
      const served = await (await fetch(url + name)).bytes();
      if (name !== "catalogue.json") {
        assert.equal(await digest(served), await digest(await read()), name);
      } else assert.equal(JSON.parse(new TextDecoder().decode(served)).live, graph.cartridge.id);
    }
    server.kill();
    await Promise.all([server.status, stderr, lines.return(null)]);
    await assert.rejects(fetch(url));
  });
}
