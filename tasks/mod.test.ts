import assert from "node:assert/strict";
import { readPak } from "../schema/pak-file.ts";
import { run, stagesRun } from "../tests/support/cli.ts";
import { build, DEMO, graphFor, silentReporter } from "./mod.ts";
import { fromRoot } from "./root.ts";
import { scratchFolder } from "./files/scratch.ts";

Deno.test("a user's script, kept anywhere, adds a stage that recolours the pak", async () => {
  await using home = await scratchFolder();
  const example = await Deno.readTextFile(fromRoot("docs/examples/sepia.ts"));
  const script = example.replace("../../tasks/mod.ts", import.meta.resolve("./mod.ts"));
  await Deno.writeTextFile(home.at("mine.ts"), script);
  await build([graphFor(DEMO, home.at("out")).stages.cook], silentReporter);

  const args = ["script", "mine.ts", "--out", "out", "--json"];
  assert.deepEqual(stagesRun(await run(home.path, args)), ["sepia", "cook"]);
  assert.deepEqual(stagesRun(await run(home.path, args)), []);

  const refused = await run(home.path, ["sim", "--out", "out/sepia"]);
  assert.match(refused.stderr, /would be replaced, but a script made it/);

  const [plain, sepia] = ["out", "out/sepia"].map((folder) => {
    return readPak(Deno.readFileSync(home.at(folder, "game.vxpak")));
  });
  const ofKind = (pak: typeof plain, kind: string) => pak.filter((part) => part.kind === kind);
  assert.notDeepEqual(ofKind(sepia, "palettes"), ofKind(plain, "palettes"));
  assert.deepEqual(ofKind(sepia, "records"), ofKind(plain, "records"));
});
