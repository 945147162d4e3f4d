/** Mods from the command line, as their maker uses it. */

import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { fromRoot } from "../../tasks/root.ts";
import { digestPath } from "../../tasks/runner/digest.ts";
import { type Ending, run, stagesRun } from "../support/cli.ts";
import { NET_LOFT } from "../support/modded-game.ts";

function assertRefused({ code, stderr }: Ending, message: RegExp): void {
  assert.match(stderr, message);
  assert.equal(code, 2);
}

Deno.test("a mod is cooked, played, edited and packed", async (t) => {
  await using home = await scratchFolder();
  await cp(NET_LOFT, home.at("loft"), { recursive: true });
  const withMod = (command: string, ...args: string[]) =>
    run(home.path, [command, "--out", "out", "--json", ...args]);
  const stamp = (stage: string) => digestPath(home.at("out", ".cache", `${stage}.json`));
  async function edit(from: string, to: string): Promise<void> {
    const entry = home.at("loft", "mod.ts");
    await Deno.writeTextFile(entry, (await Deno.readTextFile(entry)).replace(from, to));
  }

  await t.step("sim plays its map, and says of the save that it was made with it", async () => {
    const tape = fromRoot("fixtures", "tapes", "mods", "net-loft.tape");
    const played = await withMod("sim", "--mod", "loft", "--tape", tape, "--save-out", "a.sav");
    assert.equal(played.code, 0, played.stderr);
    assert.equal(JSON.parse(played.stdout).marks[0].map, "NET_LOFT");
    const plain = await run(home.path, ["sim", "--save", "a.sav"]);
    assert.match(plain.stderr, /made with the mod net-loft/);
    assert.equal(plain.code, 0);
  });

  await t.step("an edit to a script cooks nothing, and one to data no shapes", async () => {
    const [shapes, patch] = [await stamp("shapes"), await stamp("patch")];
    await edit(`"NUGGET"`, `"ETHER"`);
    assert.deepEqual(stagesRun(await withMod("cook", "--mod", "loft")), ["guest"]);
    assert.equal(await stamp("patch"), patch);
    await edit("price: 7", "price: 8");
    assert.deepEqual(stagesRun(await withMod("cook", "--mod", "loft")), ["cook", "guest"]);
    assert.equal(await stamp("shapes"), shapes);
  });

  await t.step("its packed file makes the same game, and a clash is told", async () => {
    const made = () =>
      Promise.all(["game.vxpak", "guest.js"].map((it) => digestPath(home.at("out", it))));
    const fromFolder = await made();
    assert.equal(
      JSON.parse((await run(home.path, ["mod", "pack", "loft", "--json"])).stdout).file,
      "net-loft.vxmod",
    );
    stagesRun(await withMod("cook", "--mod", "net-loft.vxmod"));
    assert.deepEqual(await made(), fromFolder);

    await Deno.mkdir(home.at("dear"));
    await Deno.writeTextFile(
      home.at("dear", "mod.ts"),
      `export default { name: "dear", about: "", items: { POTION: { price: 999 } } };`,
    );
    const { stderr } = await withMod("cook", "--mod", "net-loft.vxmod", "--mod", "dear");
    assert.match(stderr, /net-loft and dear both change items.POTION.price; dear comes last/);
  });

  await t.step("a pak that was cooked elsewhere is played", async () => {
    const args = ["sim", "--pak", "out/game.vxpak", "--out", "given", "--warp", "NET_LOFT:4,4"];
    assert.match((await run(home.path, args)).stdout, /NET_LOFT:4,4/);
  });
});

Deno.test("a new mod has its types, and a wrong name fails them", async () => {
  await using home = await scratchFolder();
  assert.equal((await run(home.path, ["mod", "new", "My Mod 2"])).code, 0);
  const entry = home.at("My Mod 2", "mod.ts");
  assert.match(await Deno.readTextFile(entry), /name: "my-mod-2"/);
  assertRefused(await run(home.path, ["mod", "new", "My Mod 2"]), /has a mod.ts already/);
  assert.equal((await run(home.path, ["mod", "pack", "My Mod 2"])).code, 0);

  const hut = await Deno.readTextFile(fromRoot("mods", "harbour-hut", "mod.ts"));
  await Deno.writeTextFile(home.at("My Mod 2", "right.ts"), hut);
  const wrong = hut.replace(`give("WATER_STONE"`, `give("WET_STONE"`)
    .replace(`has("GOT_SAILORS_GIFT"`, `has("GOT_GIFT"`).replace("state.visits", "state.calls");
  await Deno.writeTextFile(home.at("My Mod 2", "wrong.ts"), wrong);
  const { stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "mod.ts", "right.ts", "wrong.ts"],
    cwd: home.at("My Mod 2"),
    env: { NO_COLOR: "1" },
  }).output();
  const places = new TextDecoder().decode(stderr).match(/\w+\.ts(?=:\d+:\d+$)/gm);
  assert.deepEqual(places, ["wrong.ts", "wrong.ts", "wrong.ts"]);
});

Deno.test("a mod reads nothing outside its folder, and a wrong one is refused", async () => {
  await using home = await scratchFolder();
  await Deno.mkdir(home.at("mine"));
  await Deno.writeTextFile(home.at("secret.ts"), `export default "hunter2";`);
  const pack = () => run(home.path, ["mod", "pack", "mine", "--out", "out"]);
  assertRefused(await pack(), /mine has no mod.ts/);
  for (
    const [source, message] of [
      [`import about from "../secret.ts";`, /imports ..\/secret.ts, but a mod may import only/],
      [`import about from ${JSON.stringify(home.at("secret.ts"))};`, /but a mod may import only/],
      [`const about = Deno.readTextFileSync("secret.ts");`, /Deno is not defined/],
      [`\nconst about = ;`, /The mod mine: mod.ts:2: Unexpected ";"/],
    ] as const
  ) {
    await Deno.writeTextFile(
      home.at("mine", "mod.ts"),
      `${source} export default { name: "a", about };`,
    );
    assertRefused(await pack(), message);
  }
  await Deno.symlink(home.at("secret.ts"), home.at("mine", "near.ts"));
  assertRefused(await pack(), /mine\/near.ts is a link/);

  await Deno.writeTextFile(home.at("junk.vxmod"), "{}");
  const cook = (mod: string) => run(home.path, ["cook", "--out", "out", "--mod", mod]);
  assertRefused(await cook("junk.vxmod"), /junk is not a mod, or is damaged/);
  assertRefused(await cook("nowhere"), /There is no mod at "nowhere".*all-151/);
  assertRefused(await cook("modern-rules:tms=off"), /has no switch tms. It has reusable-tms/);
});

Deno.test("a tileset's blocks are drawn, and a map is shown, by the names that a mod uses", async () => {
  await using home = await scratchFolder();
  const { blocks, file } = JSON.parse(
    (await run(home.path, ["mod", "blocks", "room", "--json"])).stdout,
  );
  assert.ok(blocks.includes("stairs-up-3") && (await Deno.stat(home.at(file))).size > 0);
  const { stdout } = await run(home.path, ["mod", "map", "KEEPERS_HOUSE_1F"]);
  assert.match(stdout, /stairs-up-3[^]*warp 7,1 to KEEPERS_HOUSE_2F 7,1/);
});
