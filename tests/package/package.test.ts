import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { DEMO } from "../../tasks/cartridge.ts";
import { run } from "../support/cli.ts";
import { graphFor } from "../../tasks/graph.ts";
import { fromRoot } from "../../tasks/root.ts";
import { whyStale } from "../../tasks/runner/cache.ts";
import { digestPath, filesUnder } from "../../tasks/runner/digest.ts";
import { RUNTIMES } from "../../tasks/commands/site/files.ts";
import { linesOf } from "../../tasks/tools/program.ts";
import { checkCommands, installPackage } from "./checks.ts";
import { checkProject } from "./project-check.ts";
import { changeTimes, TestUser } from "./test-user.ts";

/** A whole `./run test` builds the runtimes first. One with a filter is spared their minutes. */
const reasons = await Promise.all(Object.values(RUNTIMES).map(({ stage }) => whyStale(stage)));

Deno.test(
  "the package installs and works with only Deno",
  { ignore: reasons.some(Boolean) },
  async (t) => {
    await using user = await TestUser.create();
    const folder = await installPackage(user);
    const untouched = await changeTimes(folder);
    await checkCommands(t, user, graphFor(DEMO));

    await t.step("a killed voxelmon leaves no server behind", async () => {
      await using server = user.start("voxelmon", ["play", "--port", "0", "--no-open"]);
      const stderr = new Response(server.stderr).text();
      // The pipe ends only when the last process that holds it has.
      for await (const line of linesOf(server.stdout)) {
        if (line.includes("http")) server.kill("SIGKILL");
      }
      assert.equal((await server.status).signal, "SIGKILL", await stderr);
    });

    await t.step("sim draws the checkout's frame", async () => {
      await user.output("voxelmon", ["sim", "--shot", user.home.at("theirs.png")]);
      await run(user.home.path, ["sim", "--shot", "ours.png"]);
      const [theirs, ours] = ["theirs.png", "ours.png"].map((file) => user.home.at(file));
      assert.equal(await digestPath(theirs), await digestPath(ours));
    });

    await t.step(
      "every command loads, and is called voxelmon or says it needs a checkout",
      async () => {
        const help = await user.output("voxelmon", ["--help"]);
        assert.match(help, /^Usage: voxelmon /);
        assert.equal(await user.output("voxelmon", ["--version"]), `${config.version}\n`);
        for (const name of Object.keys(config.tasks)) {
          const { stdout, stderr } = await user.run("voxelmon", [name, "--help"]);
          if (!help.includes(`\n  ${name} `)) {
            assert.match(
              stderr,
              /work on Voxelmon itself.*clone/,
            );
          } else {assert.match(
              stdout,
              new RegExp(`^Usage: voxelmon ${name} (?![^]*\\./run)`),
              stderr,
            );}
        }
        const { tools } = JSON.parse((await user.run("voxelmon", ["doctor", "--json"])).stdout);
        assert.deepEqual(tools.map(({ name }: { name: string }) => name), [
          "deno",
          "esbuild",
          "ffmpeg",
        ]);
        assert.match((await user.run("voxelmon", ["sim", "--clips", "."])).stderr, /in a checkout/);
      },
    );

    await t.step("a script imports the API by name, and a library of its own", async () => {
      const example = await Deno.readTextFile(fromRoot("docs/examples/sepia.ts"));
      const script = example.replace("../../tasks/mod.ts", "voxelmon") +
        `import "${config.imports["fast-check"]}";`;
      await Deno.writeTextFile(user.home.at("mine.ts"), script);
      assert.match(await user.output("voxelmon", ["script", "../mine.ts"]), /sepia.game\.vxpak/);
    });

    await t.step("another project imports it, with its types", async () => {
      const project = await checkProject(user, folder, { nodeModulesDir: "auto" });
      await user.output("deno", ["check", "main.ts", "count.ts"], project);
    });

    await t.step("it wrote neither into itself nor where the user stands", async () => {
      assert.deepEqual(await changeTimes(folder), untouched);
      assert.deepEqual(await filesUnder(user.cwd), []);
    });

    await t.step("it holds no tests, no cooked game and no library for the page", async () => {
      const files = await filesUnder(folder);
      assert.deepEqual(
        files.filter((file) => /\.(test|verify)\.ts$|\.vxpak$|^dist/.test(file)),
        [],
      );
      assert.doesNotMatch(await Deno.readTextFile(join(folder, "deno.lock")), /lucide|https?:/);
    });

    await t.step("it works where npm would put it, started as npm would start it", async () => {
      const { bin } = JSON.parse(await Deno.readTextFile(join(folder, "package.json")));
      await cp(folder, user.home.at("node_modules/voxelmon"), { recursive: true });
      await Deno.symlink(
        user.home.at("node_modules/voxelmon", bin.voxelmon),
        user.home.at("bin/linked"),
      );
      await user.output("linked", ["psp"]);
    });

    await t.step("damage to it is reported", async () => {
      await Deno.writeTextFile(join(folder, "prebuilt/psp-runtime.prx"), "torn");
      const { code, stderr } = await user.run("voxelmon", ["psp"]);
      assert.match(stderr, /psp-runtime is damaged.*Unpack the package again/);
      assert.equal(code, 1);
    });
  },
);
